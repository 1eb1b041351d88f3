import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { OneAtATime } from './one-at-a-time.js';

/** A value that is worked out from plain data in later tasks, and again whenever that data changes. */
export class Derived<Input, Value> implements ReactiveController {
  /** The latest result, which may be for earlier data. */
  value?: Value;
  #host: ReactiveControllerHost;
  #derive: (input: Input, signal: AbortSignal) => Promise<Value>;
  #work = new OneAtATime();
  #wanted?: string;
  #done?: string;

  constructor(
    host: ReactiveControllerHost,
    derive: (input: Input, signal: AbortSignal) => Promise<Value>,
  ) {
    this.#host = host;
    this.#derive = derive;
    host.addController(this);
  }

  /** True if `value` is for this input. Otherwise work on it begins, from a copy. */
  follow(input: Input): boolean {
    const key = JSON.stringify(input);
    if (key !== this.#wanted) {
      this.#wanted = key;
      this.#done = undefined;
      this.#work.start(
        (signal) => this.#derive(JSON.parse(key) as Input, signal),
        (value) => {
          [this.value, this.#done] = [value, key];
          this.#host.requestUpdate();
        },
      );
    }
    return key === this.#done;
  }

  hostDisconnected(): void {
    this.#work.cancel();
    this.#wanted = undefined;
  }
}
