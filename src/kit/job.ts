import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { inSlices, type Work } from '../core/work.js';

/** One piece of background work at a time, dropped when it is replaced or the element leaves. */
export class Job implements ReactiveController {
  #host: ReactiveControllerHost;
  #running: AbortController | null = null;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  get busy(): boolean {
    return this.#running !== null;
  }

  /** Begins at once, unless it is given a `delay` in milliseconds. */
  start<T>(work: Work<T>, finish: (result: T) => void, delay?: number): void {
    this.cancel();
    const { signal } = (this.#running = new AbortController());
    const run = () =>
      void inSlices(work, signal).then(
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
    if (delay === undefined) run();
    else this.#timer = setTimeout(run, delay);
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#running?.abort();
    this.#running = null;
  }

  hostDisconnected(): void {
    this.cancel();
  }
}
