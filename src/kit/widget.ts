import { html, LitElement, nothing } from 'lit';
import { attempt, BoardletsError } from '../core/errors.js';
import { Emitter, type ErrorDetail } from './events.js';
import { isActivation } from './grid/keys.js';
import { Localizer } from './language/localizer.js';
import { Prose } from './prose/prose.js';
import { text } from './views.js';

/** A slide show that heard Space would turn its slide, and cancel the press of the button. */
function keepPress(event: KeyboardEvent): void {
  if (event.target instanceof HTMLButtonElement && isActivation(event)) event.stopPropagation();
}

/**
 * What every element has: a language, the author's prose, events, and a message in place of
 * itself while its options are wrong.
 *
 * @fires widget-error - An option or a stored save cannot be used.
 * @csspart frame - Everything that the element draws.
 * @csspart error - The message about bad input.
 * @csspart button - Each button.
 * @csspart controls - Each row of buttons.
 * @csspart status - The line that says what to do next.
 * @cssprop --boardlets-accent - Primary buttons and highlights.
 * @cssprop --boardlets-on-accent - Text on primary buttons.
 * @cssprop --boardlets-right - Right answers.
 * @cssprop --boardlets-wrong - Wrong answers and errors.
 * @cssprop --boardlets-cell - The board's cells.
 * @cssprop --boardlets-line - Rules and borders.
 * @cssprop --boardlets-radius - The rounding of corners.
 * @cssprop --boardlets-font-size - The size of text, and with it of every control.
 */
export abstract class Widget extends LitElement {
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', slotAssignment: 'manual' };

  protected readonly localizer = new Localizer(this);
  protected readonly t = this.localizer.translate;
  protected readonly prose = new Prose(this);
  protected readonly events = new Emitter(this);

  #fault: BoardletsError | null = null;
  #reported?: string;
  #hadFocus = false;

  /** What is wrong with the element's input, or null. */
  get error(): ErrorDetail | null {
    const error = this.#fault ?? this.warning();
    return error && { code: error.code, message: this.localizer.describe(error) };
  }

  /** True while an error is shown in the element's place. */
  protected get isBroken(): boolean {
    return this.#fault !== null;
  }

  /** Brings the element in line with its options, or throws. Cheap when nothing has changed. */
  protected abstract configure(): void;

  protected abstract renderContent(): unknown;

  /** A problem that does not stop play. */
  protected warning(): BoardletsError | null {
    return null;
  }

  /** Configures the element now, and tells whether its options are usable. */
  protected usable(): boolean {
    const outcome: unknown = attempt(() => this.configure());
    this.#fault = outcome instanceof BoardletsError ? outcome : null;
    return !this.#fault;
  }

  protected override shouldUpdate(): boolean {
    return this.prose.complete;
  }

  protected override willUpdate(): void {
    this.#hadFocus = Boolean(this.shadowRoot?.activeElement);
    if (this.prose.complete) this.usable();
  }

  protected override updated(): void {
    // If the focused control has gone, keep the reader's place in the page.
    if (this.#hadFocus && !this.shadowRoot?.activeElement) {
      const find = (selector: string) => this.renderRoot.querySelector<HTMLElement>(selector);
      (find('[tabindex="0"]') ?? find('button,select,input') ?? find('.frame'))?.focus({
        preventScroll: true,
      });
    }
    const { error } = this;
    const isNew = error?.message !== this.#reported;
    this.#reported = error?.message;
    if (error && isNew) this.events.emit(['widget-error', error]);
  }

  protected override render(): unknown {
    const fault = this.#fault
      ? html`<div class="notice complaint" part="error" role="alert">
          <strong>${text(this.t('cannot-show', { tag: this.localName }))}</strong>
          <p>${text(this.localizer.describe(this.#fault))}</p>
        </div>`
      : nothing;
    return html`${this.frame(this.#fault ? fault : this.renderContent())}${this.renderChildren()}`;
  }

  /** The children that are not ours, in the page's own style. */
  protected renderChildren(): unknown {
    return this.prose.showOthers();
  }

  /** A box that the page's text styles do not reach. */
  protected frame(content: unknown): unknown {
    return html`<div
      class="frame"
      part="frame"
      lang=${this.localizer.lang}
      tabindex="-1"
      @keydown=${keepPress}
    >
      ${content}
    </div>`;
  }
}
