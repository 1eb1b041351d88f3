import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { spendPress } from './repeat-guard.js';

/** Text that changes. Page translators swap text nodes for their own, so each value gets a new one. */
export const text = (value: string | number): unknown => keyed(value, value);

export const paragraph = (words: string): TemplateResult => html`<p>${text(words)}</p>`;

export const sentences = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

/** Draws a path on a 24 × 24 grid. */
export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

/** A listener after which its element is drawn again. Every control of the kit listens like this. */
export const redrawing = <E extends Event>(listener: (event: E) => void) =>
  function (this: ReactiveControllerHost, event: E): void {
    this.requestUpdate();
    listener(event);
  };

export interface ButtonOptions {
  label: string;
  icon?: string;
  action: () => void;
  enabled?: boolean;
  primary?: boolean;
  /** A quick second press is ignored, since it would act on the next person or item. */
  once?: boolean;
  /** For a button that opens a panel. */
  expanded?: boolean;
}

/** A button that cannot be used keeps its focus, which a truly disabled one would drop. */
export function button(options: ButtonOptions): TemplateResult {
  const { label, icon: path, action, enabled = true, primary, once, expanded } = options;
  return html`<button
    part="button"
    class="button ${primary && enabled ? 'primary' : ''}"
    aria-disabled=${!enabled}
    aria-expanded=${expanded ?? nothing}
    @click=${redrawing(() => {
      if (once) spendPress();
      if (enabled) action();
    })}
  >
    ${path ? icon(path) : nothing}<span>${text(label)}</span>
  </button>`;
}

export const toolbar = (...buttons: (ButtonOptions | false)[]): TemplateResult =>
  html`<div class="toolbar" part="controls">
    ${buttons.map((options) => (options ? button(options) : nothing))}
  </div>`;

/** Spoken by screen readers whenever it changes, and never seen. */
export const announcement = (message: string, live = true): TemplateResult =>
  html`<p class="unseen" role="status" aria-live=${live ? 'polite' : 'off'}>${text(message)}</p>`;

/** The box that says what to do next. */
export const status = (
  content: unknown,
  { complaint = false, live = true, final = false } = {},
): TemplateResult =>
  html`<div
    part="status"
    class="status ${complaint ? 'complaint' : final ? 'final' : ''}"
    role="status"
    aria-live=${live ? 'polite' : 'off'}
  >
    ${typeof content === 'string' ? paragraph(content) : content}
  </div>`;
