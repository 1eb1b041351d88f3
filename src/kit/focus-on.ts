import type { ReactiveElement } from 'lit';
import { reveal } from './repeat-guard.js';

/** Moves the focus once the widget has been drawn again. Only the reader's own press may lead here. */
export function focusOn(host: ReactiveElement, selector: string, shown = selector): void {
  host.requestUpdate();
  void host.updateComplete.then(() => {
    host.renderRoot.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    reveal(host.renderRoot.querySelector(shown));
  });
}
