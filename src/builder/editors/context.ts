import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueOf } from '../../kit/forms.js';
import { text } from '../../kit/views.js';
import type { Description } from '../description/description.js';
import type { Say } from '../language.js';

/** What each editor is given: the item, which it changes in place, and a way to say that it has. */
export interface Editing {
  readonly item: Description;
  readonly t: Say;
  readonly changed: (topic?: unknown) => void;
}

export const textArea = (
  label: string,
  value: string,
  change: (value: string) => void,
  placeholder = '',
): TemplateResult =>
  html`<label class="field">
    <span>${text(label)}</span>
    <textarea
      rows="2"
      placeholder=${placeholder}
      .value=${live(value)}
      @input=${(event: Event) => change(valueOf(event))}
    ></textarea>
  </label>`;

/** Buttons of which exactly one is pressed. */
export const switcher = <Value>(
  label: string,
  current: Value,
  options: readonly (readonly [Value, unknown])[],
  choose: (value: Value) => void,
): TemplateResult =>
  html`<div class="switcher" role="group" aria-label=${label}>
    ${options.map(
      ([value, name]) =>
        html`<button aria-pressed=${value === current} @click=${() => choose(value)}>
          ${typeof name === 'string' ? text(name) : name}
        </button>`,
    )}
  </div>`;
