import { html, type TemplateResult } from 'lit';
import { redrawing, text } from '../views.js';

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
        html`<button aria-pressed=${value === current} @click=${redrawing(() => choose(value))}>
          ${typeof name === 'string' ? text(name) : name}
        </button>`,
    )}
  </div>`;
