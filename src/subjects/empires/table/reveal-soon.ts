import type { ReactiveElement } from 'lit';
import { reveal } from '../../../kit/repeat-guard.js';

/** Brings what answers the reader's own press into view, once it has been drawn. */
export function revealSoon(host: ReactiveElement, selector: string): void {
  host.requestUpdate();
  void host.updateComplete.then(() => reveal(host.renderRoot.querySelector(selector)));
}
