/** A computation that pauses wherever it may give way. */
export type Work<T> = Generator<undefined, T, undefined>;

const SLICE_MS = 8;

/**
 * Runs a long computation a slice at a time, so that the page stays responsive.
 * The clock only decides when to give way; it never affects the result.
 */
export async function inSlices<T>(work: Work<T>, signal?: AbortSignal): Promise<T> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (;;) {
    // Throwing into the work lets its `finally` blocks run.
    const step = signal?.aborted ? work.throw(signal.reason) : work.next();
    if (step.done) return step.value;
    if (performance.now() > sliceEnd) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnd = performance.now() + SLICE_MS;
    }
  }
}
