import { html, nothing, type ReactiveControllerHost } from 'lit';
import { RETRY } from './icons.js';
import type { Translate } from './language/translator.js';
import { text, toolbar } from './views.js';

/**
 * Code that many readers never need. Its module sets `value`. The bundles import that module
 * outright, so they never wait; under the loader it is fetched when an element first wants it.
 */
export class OnDemand<Code> {
  value?: Code;
  #load: () => Promise<unknown>;
  #state: 'unasked' | 'asked' | 'failed' = 'unasked';
  /** Every element that has waited, since one reader's second try may bring the code for all. */
  #waiting = new Set<ReactiveControllerHost>();

  constructor(load: () => Promise<unknown>) {
    this.#load = load;
  }

  /** Asks for the code, and gives what to show in the meantime. */
  renderWait(host: ReactiveControllerHost, t: Translate): unknown {
    this.#waiting.add(host);
    if (this.#state === 'unasked') void this.#fetch();
    const hasFailed = this.#state === 'failed';
    const action = () => (this.#state = 'unasked');
    return html`<p part="status" class="status ${hasFailed ? 'complaint' : ''}" data-say>
        ${text(t(hasFailed ? 'load-failed' : 'loading'))}
      </p>
      ${hasFailed ? toolbar({ label: t('load-again'), icon: RETRY, action }) : nothing}`;
  }

  async #fetch(): Promise<void> {
    this.#state = 'asked';
    await this.#load().catch(() => (this.#state = 'failed'));
    for (const host of this.#waiting) host.requestUpdate();
    // After a failure they are drawn again, and so join again.
    this.#waiting.clear();
  }
}
