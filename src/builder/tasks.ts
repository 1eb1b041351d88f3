/** Gives way to the page, and throws if the work has been dropped meanwhile. */
export async function nextTask(signal: AbortSignal): Promise<void> {
  // A timer would be held back for a second each time in a tab that is out of sight.
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  signal.throwIfAborted();
}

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

/** Resolves to true once a script has run, or to false if it has failed to load. */
export const addScript = (src: string): Promise<boolean> =>
  new Promise((resolve) => {
    const [onload, onerror] = [() => resolve(true), () => resolve(false)];
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });
