import type { ReactiveControllerHost } from 'lit';
import { reveal } from './repeat-guard.js';

export interface Host extends ReactiveControllerHost {
  readonly renderRoot: ParentNode;
}

/** Brings what answers the reader's own press into view, once it has been drawn. */
export function revealSoon(host: Host, selector: string): void {
  host.requestUpdate();
  void host.updateComplete.then(() => reveal(host.renderRoot.querySelector(selector)));
}
