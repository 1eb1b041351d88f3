import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { spendPress } from './repeat-guard.js';

/** Text that changes. Page translators swap text nodes for their own, so each value gets a new one. */
export const text = (value: string | number): unknown => guard([value], () => new Text(`${value}`));

export const paragraph = (words: string): TemplateResult => html`<p>${text(words)}</p>`;

/** Chinese has no space after a full stop. */
export const sentences = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' ').replaceAll('。 ', '。');

/** Draws a path on a 24 × 24 grid. */
export const icon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${path} />
  </svg>`;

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
  /** @internal The key that does the same. */
  key?: string;
  /** @internal Keeps a rare or destructive action away from the others. */
  apart?: boolean;
}

/**
 * Leave out a button that does not apply. Use `enabled` only where it must hold its place, as the
 * arrows of a replay do. It then keeps its focus, which a truly disabled button would drop.
 */
export function button(options: ButtonOptions): TemplateResult {
  const { label, icon: path, action, enabled = true, primary, once, expanded, key } = options;
  return html`<button
    part="button"
    class="button ${primary ? 'primary' : ''} ${options.apart ? 'apart' : ''}"
    aria-disabled=${!enabled}
    aria-expanded=${expanded ?? nothing}
    aria-keyshortcuts=${key ?? nothing}
    @click=${redrawing(() => {
      if (once) spendPress();
      if (enabled) action();
    })}
  >
    ${path ? icon(path) : nothing}<span>${text(label)}</span>
  </button>`;
}

export const buttonRow =
  (look: string) =>
  (...buttons: (ButtonOptions | false)[]): TemplateResult =>
    html`<div class="toolbar ${look}" part="controls">
      ${buttons.map((options) => (options ? button(options) : nothing))}
    </div>`;

export const toolbar = buttonRow('');

/** Spoken by screen readers whenever it changes, and never seen. */
export const announcement = (message: string, live = true): TemplateResult =>
  html`<p class="unseen" ?data-say=${live}>${text(message)}</p>`;
