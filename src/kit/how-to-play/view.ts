import { html, nothing } from 'lit';
import { CROSS, RETRY, TICK } from '../icons.js';
import type { Translate } from '../language/translator.js';
import { button, icon, sentences, text, type ButtonOptions } from '../views.js';
import type { Step, Verdict } from './step.js';

interface PracticeView {
  steps: readonly Step<never>[];
  index: number;
  board: Element;
  /** Absent until the reader has moved. */
  verdict?: Verdict;
  begin: (index: number) => void;
  finish: () => void;
  leave: () => void;
  onKey: (event: KeyboardEvent) => void;
}

/** A tap that ends a move is followed by a `mousedown`, which would take the focus off the verdict. */
const keepFocus = (event: Event) => event.preventDefault();

function renderProgress({ steps, index, verdict }: PracticeView) {
  const done = verdict?.isRight ? index + 1 : index;
  return html`<ol class="how-steps" aria-hidden="true">
    ${steps.map(
      (_, each) =>
        html`<li class=${each < done ? 'done' : each === index ? 'now' : ''}>
          ${each < done ? icon(TICK) : text(each + 1)}
        </li>`,
    )}
  </ol>`;
}

function wayOn(view: PracticeView, isRight: boolean, t: Translate): ButtonOptions {
  const { steps, index, begin, finish } = view;
  if (!isRight) return { label: t('retry'), icon: RETRY, action: () => begin(index) };
  return index + 1 < steps.length
    ? { label: t('how-next'), action: () => begin(index + 1) }
    : { label: t('how-finish'), action: finish };
}

function renderVerdict(view: PracticeView, { isRight, words }: Verdict, t: Translate) {
  return html`<div class="how-verdict notice ${isRight ? 'right' : 'wrong'}">
    <p data-say><strong>${text(t(isRight ? 'right' : 'how-wrong'))}</strong> ${text(words)}</p>
    ${button({ ...wayOn(view, isRight, t), primary: true, once: true })}
  </div>`;
}

export function renderPractice(view: PracticeView, t: Translate): unknown {
  const { steps, index, board, verdict, leave, onKey } = view;
  const { title, task, unseen } = steps[index];
  const place = t('how-step', { step: index + 1, count: steps.length });
  // Orca says nothing when the focus comes to plain text, so the task is a group with a name.
  const whole = sentences(place, `${title}.`, task, unseen);
  return html`<div
    class="how screen-only"
    role="group"
    aria-label=${t('how-to-play')}
    tabindex="-1"
    @keydown=${onKey}
  >
    <div class="how-layout">
      <div class="how-head">
        <strong aria-hidden="true">${text(t('how-to-play'))}</strong>${renderProgress(view)}
        ${button({ label: t('close'), icon: CROSS, key: 'Escape', action: leave })}
      </div>
      <div class="how-task" role="group" aria-label=${whole} tabindex="-1">
        <strong>${text(title)}</strong> ${text(task)}
      </div>
      <div class="how-board" @mousedown=${verdict ? keepFocus : nothing}>${board}</div>
      ${verdict ? renderVerdict(view, verdict, t) : nothing}
    </div>
  </div>`;
}
