import { html, nothing } from 'lit';
import { extras } from '../../kit/extras.js';
import { TICK } from '../../kit/icons.js';
import type { Translate } from '../../kit/language/translator.js';
import { button, icon, paragraph, sentences, text } from '../../kit/views.js';
import { percentageOf } from '../reporting/pass-mark.js';
import { answerInWords, keyTo } from './answers.js';
import { isSolved, totalsOf, type Entry } from './entries.js';

const FLAG = 'M6 21V4h12l-3 4 3 4H6';
const MISTAKES_LISTED = 5;

/** What the results say of a puzzle; nothing if it got full marks. */
function storyOf(entry: Entry, t: Translate): string {
  const { progress } = entry;
  if (!progress) return t('set-unsolved');
  const { solved, score, maxScore, attempts, record } = progress;
  if (maxScore === 0) {
    const answer = attempts.at(0)?.moves.at(0) ?? '…';
    return solved ? t('set-written', { answer }) : t('set-unanswered');
  }
  if (score === maxScore) return '';
  const wrong = attempts.filter(({ correct }) => !correct);
  const named = wrong.slice(0, MISTAKES_LISTED).map((each) => answerInWords(entry, each, t));
  const answers = named.filter(Boolean);
  return sentences(
    !solved && t('set-unsolved'),
    answers.length < wrong.length && t('set-unkept', { count: wrong.length }),
    answers.length > 0 && t('set-mistakes', { answers: answers.join(t('set-between')) }),
    record.hints > 0 && t('set-hints', { count: record.hints }),
  );
}

export function renderProgress(entries: readonly Entry[], t: Translate): unknown {
  const { count, solved, score, maxScore } = totalsOf(entries);
  return html`<div class="progress" part="progress" id="progress">
    <span>${text(t('set-progress', { solved, count }))}</span>
    <span>${text(t('set-score', { score, max: maxScore }))}</span>
    <div class="bar"><div .style=${`width:${(100 * solved) / Math.max(1, count)}%`}></div></div>
  </div>`;
}

/** A button for each step, and a last one for the results. */
export function renderStops(
  solved: readonly boolean[],
  current: number,
  go: (step: number) => void,
  t: Translate,
) {
  const stop = (step: number, label: string, content: unknown) =>
    html`<button
      class="stop ${solved[step] ? 'solved' : ''}"
      aria-label=${label}
      aria-current=${step === current ? 'step' : 'false'}
      @click=${() => go(step)}
    >
      ${content}
    </button>`;
  return html`<div class="stops" part="steps" role="group" aria-label=${t('set-steps')}>
    ${solved.map((isDone, step) => {
      const label = t('set-step', { number: step + 1 }) + (isDone ? `, ${t('set-solved')}` : '');
      return stop(step, label, isDone ? icon(TICK) : text(step + 1));
    })}
    ${stop(solved.length, t('set-results'), icon(FLAG))}
  </div>`;
}

/** The score, each puzzle that cost points, and the reader's written answers. */
export function renderResults(
  entries: readonly Entry[],
  passMark: number,
  revisit: (entry: Entry) => void,
  t: Translate,
  offers?: unknown,
) {
  const { count, solved, score, maxScore } = totalsOf(entries);
  const isComplete = solved === count;
  const next = entries.find((entry) => !isSolved(entry));
  const item = (entry: Entry, index: number) => {
    const story = storyOf(entry, t);
    if (!story && entry.progress?.score === entry.progress?.maxScore) return nothing;
    const name = t('set-puzzle', { number: index + 1 });
    return html`<div class="review" role="group" aria-label=${name}>
      <p><strong>${text(`${name}.`)}</strong> ${text(story)}</p>
      ${button({ label: t('set-look-again'), primary: entry === next, action: () => revisit(entry) })}
    </div>`;
  };
  return html`<div class="results" part="results">
    <div class="notice ${isComplete ? 'right' : ''}">
      <p class="headline" ?data-say=${isComplete}>
        ${text(isComplete ? t('set-complete') : t('set-progress', { solved, count }))}
      </p>
      ${paragraph(`${t('set-score', { score, max: maxScore })}. ${t(score === maxScore ? 'set-flawless' : 'set-scoring')}`)}
      ${passMark > 0 && maxScore > 0 ? paragraph(t('set-pass-mark', { mark: passMark, percent: percentageOf({ score, maxScore }) })) : nothing}
    </div>
    ${offers}${entries.map(item)}
  </div>`;
}

export const renderAnswerKey = (set: Element, entries: readonly Entry[], t: Translate): unknown =>
  html`<p class="headline">${text(t('set-key'))}</p>
    ${paragraph(extras.paper?.summary(set, entries, t) ?? document.title)}
    ${entries.map((entry, index) =>
      paragraph(
        `${t('set-puzzle', { number: index + 1 })}: ${(extras.paper?.keyTo ?? keyTo)(entry, t) || t('set-own-words')}`,
      ),
    )}`;
