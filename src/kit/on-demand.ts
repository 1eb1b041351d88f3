import type { ReactiveControllerHost } from 'lit';
import { RETRY } from './icons.js';
import type { Translate } from './language/localizer.js';
import { status, toolbar } from './views.js';

/**
 * Code that many readers never need. Its module sets `value`. The bundles import that module
 * outright, so they never wait; under the loader it is fetched when an element first wants it.
 */
export class OnDemand<Code> {
  value?: Code;
  #load: () => Promise<unknown>;
  #loading?: Promise<unknown>;
  #hasFailed = false;
  /** Every element that has waited, since one reader's second try may bring the code for all. */
  #waiting = new Set<ReactiveControllerHost>();

  constructor(load: () => Promise<unknown>) {
    this.#load = load;
  }

  /** Asks for the code, and gives what to show in the meantime. */
  renderWait(host: ReactiveControllerHost, t: Translate): unknown {
    this.#waiting.add(host);
    if (this.#hasFailed) {
      const action = () => {
        this.#hasFailed = false;
        this.#loading = undefined;
        host.requestUpdate();
      };
      const again = toolbar({ label: t('load-again'), icon: RETRY, action });
      return [status(t('load-failed'), { complaint: true }), again];
    }
    this.#loading ??= this.#load()
      .catch(() => (this.#hasFailed = true))
      .then(() => {
        for (const each of this.#waiting) each.requestUpdate();
        this.#waiting.clear();
      });
    return status(t('loading'));
  }
}
