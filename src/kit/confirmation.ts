import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import type { Translate } from './language/translator.js';
import './messages/en-board.js';
import { onceDrawn } from './once-drawn.js';
import { reveal } from './repeat-guard.js';
import { text, toolbar } from './views.js';

/** A question left open could be answered by the next person to pick up the device. */
const PATIENCE_MS = 20_000;

/** Only the reader's own press opens it, so moving the focus and scrolling steal nothing. */
function present(box: Element): void {
  box.querySelector<HTMLElement>('button:last-of-type')?.focus({ preventScroll: true });
  reveal(box);
}

/** Asks before work is erased. Doing nothing, or anything else, means no. */
export class Confirmation implements ReactiveController {
  #host: ReactiveElement;
  #timer?: ReturnType<typeof setTimeout>;
  #opener?: Element | null;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  ask(): void {
    this.close();
    this.#opener = this.#host.shadowRoot?.activeElement;
    this.#timer = setTimeout(() => this.close(), PATIENCE_MS);
    this.#host.requestUpdate();
  }

  close(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#host.shadowRoot?.activeElement?.closest('[role=alertdialog]'))
      (this.#opener as HTMLElement | null)?.focus({ preventScroll: true });
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.close();
  }

  render(question: string, label: string, erase: () => void, t: Translate): unknown {
    if (this.#timer === undefined) return nothing;
    const action = () => {
      this.close();
      erase();
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      this.close();
    };
    return html`<div
      class="notice complaint screen-only"
      role="alertdialog"
      aria-label=${question}
      @keydown=${onKey}
      ${onceDrawn(present)}
    >
      <p>${text(question)}</p>
      ${toolbar({ label, action }, { label: t('cancel'), primary: true, action: () => this.close() })}
    </div>`;
  }
}
