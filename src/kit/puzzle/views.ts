import { css, html, nothing, type TemplateResult } from 'lit';
import type { Choice } from '../../core/choices.js';
import { CROSS, TICK } from '../icons.js';
import type { Translate } from '../language/translator.js';
import type { MessageKey } from '../language/messages.js';
import { icon, sentences, text } from '../views.js';

export interface ChoicesView {
  choices: readonly Choice[];
  /** The choices that the reader has tried; only these show whether they are right. */
  tried: ReadonlySet<Choice>;
  current?: Choice;
  picture: (choice: Choice) => unknown;
  describe: (choice: Choice) => string;
  choose: (choice: Choice) => void;
  preview: (choice?: Choice) => void;
}

export function renderChoices(view: ChoicesView, t: Translate): unknown {
  if (view.choices.length === 0) return nothing;
  const leave = () => view.preview();
  const card = (choice: Choice) => {
    const verdict = view.tried.has(choice) && (choice.correct ? 'right' : 'wrong');
    const enter = () => view.preview(choice);
    return html`<button
      part="choice"
      class="choice ${verdict || ''}"
      aria-label=${sentences(`${choice.label}:`, view.describe(choice), verdict && t(verdict))}
      aria-pressed=${choice === view.current}
      @click=${() => view.choose(choice)}
      @pointerenter=${(event: PointerEvent) => event.pointerType !== 'touch' && enter()}
      @pointerleave=${leave}
      @focus=${enter}
      @blur=${leave}
    >
      <span class="label" translate="no">
        ${text(choice.label)}${verdict ? icon(choice.correct ? TICK : CROSS) : nothing}
      </span>
      ${view.picture(choice)}
    </button>`;
  };
  return html`<div
    class="choices"
    part="choices"
    role="group"
    aria-label=${t('choices')}
    aria-labelledby="prompt"
  >
    ${view.choices.map(card)}
  </div>`;
}

/** `correct` is null for an answer that is kept but not judged. */
export function renderVerdict(
  correct: boolean | null,
  body: unknown,
  t: Translate,
  heading?: MessageKey,
): TemplateResult {
  const verdict = correct === null ? 'noted' : correct ? 'right' : 'wrong';
  return html`<div class="notice ${verdict}" part="feedback">
    <strong class="label"
      >${icon(correct === false ? CROSS : TICK)}${text(t(heading ?? verdict))}</strong
    >
    ${body}
  </div>`;
}

/** Prints `start` in place of a picture that an answer has changed. */
export const onPaper = (picture: unknown, start: unknown): TemplateResult =>
  html`<div class="either ${start ? 'screen-only' : ''}">${picture}</div>
    ${start ? html`<div class="either print-only">${start}</div>` : nothing}`;

export const puzzleStyles = css`
  .either {
    display: contents;
  }
  .blank {
    padding-top: 1em;
    border-bottom: 1px solid;
  }
  .prompt {
    font-size: 1.125em;
    font-weight: 600;
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(var(--choice-width, 5em), 1fr));
    gap: 0.4em;
  }
  .choice {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    align-content: space-between;
    gap: 0.15em;
    padding: 0.3em;
    border: 2px solid var(--edge, var(--line));
    transition: border-color 0.15s;
  }
  .choice[aria-pressed='true'] {
    background: color-mix(in srgb, var(--edge, var(--accent)) 12%, transparent);
  }
  .choice[aria-pressed='true'].right {
    animation: swell 0.4s;
  }
  @keyframes swell {
    40% {
      scale: 1.05;
    }
  }
  /* Hints go below their button, so that it stays under the finger. */
  .reply:not([data-say]) {
    order: 1;
  }
  .reply,
  .toolbar {
    scroll-margin: 0.5em;
  }
  @media (hover: hover) {
    .choice:hover {
      border-color: var(--edge, var(--accent));
    }
  }
  .label {
    display: flex;
    align-items: center;
    gap: 0.25em;
    font-weight: 700;
  }
  /* First in the markup, as in the spoken name, so that voice control finds what is written. */
  .choice .label {
    order: 1;
  }
  .label .icon {
    color: var(--edge, var(--accent));
    stroke-width: 3;
  }
  @media print {
    .choice {
      border: 1px solid;
      background: none !important;
    }
    .choice .icon {
      display: none;
    }
  }
`;
