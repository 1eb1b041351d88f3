import { html, nothing } from 'lit';
import { TICK } from '../../kit/icons.js';
import type { Translate } from '../../kit/language/localizer.js';
import { MAX_SCORE } from '../../kit/puzzle/scorecard.js';
import { button, icon, paragraph, sentences, text } from '../../kit/views.js';
import type { Entry } from './ledger.js';

const FLAG = 'M6 21V4h12l-3 4 3 4H6';

export function totalsOf(entries: readonly Entry[]) {
  return {
    count: entries.length,
    solved: entries.filter(({ card }) => card.solved).length,
    score: entries.reduce((sum, { card }) => sum + card.score, 0),
    maxScore: entries.length * MAX_SCORE,
  };
}

export function renderProgress(entries: readonly Entry[], t: Translate): unknown {
  const { count, solved, score, maxScore } = totalsOf(entries);
  return html`<div class="progress" part="progress" aria-live="polite">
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
    ${solved.map((isSolved, step) => {
      const label = t('set-step', { number: step + 1 }) + (isSolved ? `, ${t('set-solved')}` : '');
      return stop(step, label, isSolved ? icon(TICK) : text(step + 1));
    })}
    ${stop(solved.length, t('set-results'), icon(FLAG))}
  </div>`;
}

/** The score, and each puzzle that cost points. */
export function renderResults(
  entries: readonly Entry[],
  revisit: (entry: Entry) => void,
  t: Translate,
) {
  const { count, solved, score, maxScore } = totalsOf(entries);
  const isComplete = solved === count;
  const item = (entry: Entry, index: number) => {
    const { card } = entry;
    if (card.score === MAX_SCORE) return nothing;
    const name = t('set-puzzle', { number: index + 1 });
    const story = sentences(
      !card.solved && t('set-unsolved'),
      card.mistakes.length > 0 && t('set-mistakes', { answers: card.mistakes.join('; ') }),
      card.hints > 0 && t('set-hints', { count: card.hints }),
    );
    return html`<div class="review" role="group" aria-label=${name}>
      <p><strong>${text(`${name}.`)}</strong> ${text(story)}</p>
      ${button({ label: t('set-look-again'), action: () => revisit(entry) })}
    </div>`;
  };
  return html`<div class="results" part="results">
    <div class="notice ${isComplete ? 'right' : ''}">
      <p class="headline">
        ${text(isComplete ? t('set-complete') : t('set-progress', { solved, count }))}
      </p>
      ${paragraph(`${t('set-score', { score, max: maxScore })}. ${t(score === maxScore ? 'set-flawless' : 'set-scoring')}`)}
    </div>
    ${entries.map(item)}
  </div>`;
}

export const renderAnswerKey = (entries: readonly Entry[], t: Translate): unknown =>
  html`<p class="headline">${text(t('set-key'))}</p>
    ${entries.map(({ element }, index) =>
      paragraph(`${t('set-puzzle', { number: index + 1 })}: ${element.answerKey ?? ''}`),
    )}`;
