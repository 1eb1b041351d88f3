import type { Host } from './host.js';
import { reveal } from './repeat-guard.js';

/** Brings what answers the reader's own press into view, once it has been drawn. */
export function revealSoon(host: Host, selector: string): void {
  host.requestUpdate();
  void host.updateComplete.then(() => reveal(host.renderRoot.querySelector(selector)));
}
