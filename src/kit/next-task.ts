/** Gives way to the page, and throws if the work has been dropped meanwhile. */
export async function nextTask(signal?: AbortSignal): Promise<void> {
  // A timer would be held back for a second each time in a tab that is out of sight.
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  signal?.throwIfAborted();
}
