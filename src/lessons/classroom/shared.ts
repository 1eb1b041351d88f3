import { html, type ReactiveElement } from 'lit';
import { readSwitch } from '../../core/options.js';
import { attempt } from '../../core/errors.js';
import { reveal } from '../../kit/repeat-guard.js';
import type { Widget } from '../../kit/widget.js';

export const isOn = (value: unknown): boolean =>
  attempt(() => readSwitch('', value, false)) === true;

/** A box like the widget's own, which the page's text styles do not reach. */
export const framed = (host: Widget, content: unknown, look = 'screen-only'): unknown =>
  html`<div
    class="frame classroom ${look}"
    lang=${host.localizer.translate.lang}
    dir=${host.localizer.translate.dir}
  >
    ${content}
  </div>`;

/** Moves the focus once the widget has been drawn again. Only the reader's own press may lead here. */
export function focusOn(host: ReactiveElement, selector: string, shown = selector): void {
  host.requestUpdate();
  void host.updateComplete.then(() => {
    host.renderRoot.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    reveal(host.renderRoot.querySelector(shown));
  });
}

/** A listener for Enter in a field. A form would do, but a frame may be forbidden to submit one. */
export const onEnter = (action: () => void) => (event: KeyboardEvent) => {
  if (event.key !== 'Enter' || event.isComposing) return;
  // The rest of this press must not reach the control that gets the focus.
  event.preventDefault();
  action();
};

/** Offers a file. It is made here, and goes nowhere but to the reader's disk. */
export function saveFile(name: string, content: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name.replace(/[\\/:*?"<>|\s]+/g, ' ').trim();
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
