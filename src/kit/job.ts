import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { inSlices, type Work } from '../core/work.js';

/** One piece of background work at a time, dropped when it is replaced or the element leaves. */
export class Job implements ReactiveController {
  #host: ReactiveControllerHost;
  #running: AbortController | null = null;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  get busy(): boolean {
    return this.#running !== null;
  }

  start<T>(work: Work<T>, finish: (result: T) => void): void {
    this.cancel();
    const { signal } = (this.#running = new AbortController());
    inSlices(work, signal).then(
      (result) => {
        if (signal.aborted) return;
        this.#running = null;
        finish(result);
        this.#host.requestUpdate();
      },
      (error: unknown) => {
        if (!signal.aborted) throw error;
      },
    );
  }

  cancel(): void {
    this.#running?.abort();
    this.#running = null;
  }

  hostDisconnected(): void {
    this.cancel();
  }
}
