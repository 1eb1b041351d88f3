/** Runs one piece of work at a time, dropping the last when another starts. */
export class OneAtATime {
  #running?: AbortController;

  start<T>(work: (signal: AbortSignal) => Promise<T>, finish: (result: T) => void): void {
    this.cancel();
    const { signal } = (this.#running = new AbortController());
    work(signal).then(
      (result) => {
        if (!signal.aborted) finish(result);
      },
      (error: unknown) => {
        if (!signal.aborted) throw error;
      },
    );
  }

  cancel(): void {
    this.#running?.abort();
  }
}
