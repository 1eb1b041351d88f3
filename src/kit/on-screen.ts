import type { ReactiveController, ReactiveElement } from 'lit';

/** Tells whether an element is in view, watching only while `wanted` says that it matters. */
export class OnScreen implements ReactiveController {
  visible = true;
  #host: ReactiveElement;
  #wanted: () => boolean;
  #observer: IntersectionObserver | null = null;

  constructor(host: ReactiveElement, wanted: () => boolean) {
    this.#host = host;
    this.#wanted = wanted;
    host.addController(this);
  }

  hostUpdated(): void {
    if (!this.#host.isConnected || !this.#wanted()) this.hostDisconnected();
    else if (!this.#observer) {
      this.#observer = new IntersectionObserver((entries) => {
        this.visible = entries[entries.length - 1].isIntersecting;
        this.#host.requestUpdate();
      });
      this.#observer.observe(this.#host);
    }
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = null;
    this.visible = true;
  }
}
