import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Something that the element does on its own after a pause, such as the computer's move. */
export interface Plan {
  readonly delay: number;
  run(signal: AbortSignal): Promise<void> | void;
}

/** Long enough for a reader to watch one move land before the next begins. */
export const REPLY_DELAY = 750;

/** Runs one plan at a time, and abandons it as soon as it may be stale. */
export class Opponent implements ReactiveController {
  #host: ReactiveControllerHost;
  #nextPlan: () => Plan | null;
  #running: AbortController | null = null;
  #timer?: ReturnType<typeof setTimeout>;
  #connected = false;

  constructor(host: ReactiveControllerHost, nextPlan: () => Plan | null) {
    this.#host = host;
    this.#nextPlan = nextPlan;
    host.addController(this);
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#running?.abort();
    this.#running = null;
  }

  hostConnected(): void {
    this.#connected = true;
  }

  hostDisconnected(): void {
    this.#connected = false;
    this.cancel();
  }

  hostUpdated(): void {
    const plan = this.#connected ? this.#nextPlan() : null;
    if (!plan) this.cancel();
    else if (!this.#running) {
      const running = (this.#running = new AbortController());
      this.#timer = setTimeout(() => void this.#run(plan, running), plan.delay);
    }
  }

  async #run(plan: Plan, { signal }: AbortController): Promise<void> {
    try {
      await plan.run(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    if (signal.aborted) return;
    this.#running = null;
    this.#host.requestUpdate();
  }
}
