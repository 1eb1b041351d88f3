import { html, LitElement, type CSSResultGroup, type PropertyDeclaration } from 'lit';
import { attempt, BoardletsError, placed } from '../core/errors.js';
import { comparable, isSameList, type Option } from '../core/options.js';
import { problem } from '../core/problems.js';
import type { Warning } from '../core/warnings.js';
import { createStyledRoot, settleIn } from './adoption.js';
import { Announcer } from './announcer.js';
import { curlyQuotesIn } from './curly-quotes.js';
import { Emitter, type ErrorDetail } from './events.js';
import { extras, fetchers, type Extras } from './extras.js';
import { FirstDraw } from './first-draw.js';
import { keepInput } from './keep-input.js';
import { Localizer } from './language/localizer.js';
import { option, optionsOf, type DeclaredOption } from './options.js';
import { Prose } from './prose/prose.js';
import { guardRepeats, spendPress } from './repeat-guard.js';
import type { Role } from './tags.js';
import { theme } from './theme.js';
import { text } from './views.js';

/** The widgets within one read its attribute, which can hold nothing but text. */
const ONLY_TEXT = { toAttribute: (value: unknown) => (typeof value === 'string' ? value : null) };

interface Made<Model> {
  readonly setup: readonly unknown[];
  readonly model: Model;
}

/**
 * What every element has: options that describe a model, a language, the author's prose, events,
 * and a message in place of itself while the options are wrong.
 *
 * @fires widget-error - An attribute is wrong, or a stored save cannot be used.
 * @csspart frame - Everything that the widget draws.
 * @csspart error - The message about a wrong attribute, or about trouble with storage.
 * @csspart button - Each button. `<digit-strength>` has none with this name.
 * @csspart controls - Each row of those buttons.
 * @csspart status - The line that says what to do next, on a board or in a puzzle without choices.
 * @cssprop [--boardlets-accent=#2563c4] - The colour of the main buttons and of highlights.
 * @cssprop [--boardlets-on-accent=#fff] - The colour of the text on the main buttons.
 * @cssprop [--boardlets-right=#1f8a4c] - The colour that marks a right answer.
 * @cssprop [--boardlets-wrong=#d2452f] - The colour that marks a wrong answer or an error.
 * @cssprop --boardlets-cell - The colour of a board's cells. By default it is a translucent tan.
 * @cssprop --boardlets-line - The colour of grid lines and borders. By default it is the text
 *   colour at 24% opacity.
 * @cssprop [--boardlets-radius=0.6em] - How much the corners of buttons and notices are rounded.
 * @cssprop --boardlets-font-size - The size of the text, and of everything that is measured in
 *   `em`. By default it follows the text around the widget. See docs/theming.md#text-size.
 */
export abstract class Widget<Model = unknown> extends LitElement {
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', slotAssignment: 'manual' };
  static override styles: CSSResultGroup = theme;
  /** @internal */
  static readonly widgetRole?: Role = 'figure';

  /**
   * Your own words in place of some of ours, as JSON such as `{"hint": "Tip"}`. On a lesson, it also
   * applies to everything inside. See docs/languages.md#change-the-wording.
   */
  @option({ live: true, reflect: true, converter: ONLY_TEXT }) messages: Option;

  /** @internal */
  readonly localizer = new Localizer(this);
  /** Gives a message in the reader's language. */
  protected readonly t = this.localizer.translate;
  /** @internal */
  protected readonly prose = new Prose(this, () => (this.#outcome = undefined));
  /** @internal */
  protected readonly events = new Emitter(this);
  /** @internal */
  protected readonly announcer = new Announcer(this);

  #firstDraw = new FirstDraw(this);
  #inUse?: Made<Model>;
  #lastMade?: Made<Model>;
  /** What the options lead to, worked out at most once after each change to them. */
  #outcome?: Made<Model> | BoardletsError;
  #changes = 0;
  #reported?: string;
  #warned = new Set<string>();
  #hadFocus = false;
  #asking?: Promise<unknown>;
  /** Why an extra that the widget has asked for is not here. It is kept, since errors are slow to make. */
  #lack?: BoardletsError;

  /**
   * This is `{ code, message }` while something is wrong, and otherwise `null`. See
   * docs/scripting.md#errors.
   */
  get error(): ErrorDetail | null {
    const error = this.#isReady ? this.#error() : null;
    return error && { code: error.code, message: this.localizer.describe(error) };
  }

  /** @internal What the author should mend, although the widget works. */
  get warnings(): Warning[] {
    const model = this.described;
    return model ? [...this.#curlyQuotes(), ...this.warningsOn(model)] : [];
  }

  /** @internal */
  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    if (name !== undefined && this[name as keyof this] !== old) this.#outcome = undefined;
    super.requestUpdate(name, old, options);
  }

  /** @internal */
  adoptedCallback(): void {
    settleIn(this);
  }

  /** @internal The model that is drawn and played on. */
  protected get model(): Model {
    return this.#inUse?.model as Model;
  }

  /** @internal What getters read: the model that the options describe, or null if they are wrong. */
  protected get described(): Model | null {
    const outcome = this.#read();
    return outcome instanceof BoardletsError ? null : outcome.model;
  }

  /** The options that set up the game or puzzle, by name. */
  protected get options(): Readonly<Record<string, unknown>> {
    const setup = optionsOf(this.constructor).filter(({ live }) => !live);
    return Object.fromEntries(setup.map(({ name }) => [name, this[name as keyof this]]));
  }

  /** @internal Makes the model from the set-up, or throws. It must change nothing. */
  protected abstract createModel(): Model;

  protected abstract renderContent(): unknown;

  /** Every value that the game or puzzle is made from. When one changes, it starts again. */
  protected setup(): unknown[] {
    return Object.values(this.options);
  }

  /** @internal The model under the live options: itself, or a copy. */
  protected adjustModel?(model: Model): Model;

  /** @internal Called when another model comes into use. */
  protected modelChanged?(): void;

  /** @internal A problem that does not stop play. */
  protected trouble?(model: Model): BoardletsError | null;

  /** @internal */
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- subclasses use it
  protected warningsOn(_model: Model): Warning[] {
    return [];
  }

  /** @internal Brings the described model into use, as each method does first. Throws if there is none. */
  protected sync(): Model {
    const outcome = this.#read();
    if (outcome instanceof BoardletsError) throw outcome;
    const isNew = outcome.model !== this.model;
    this.#inUse = outcome;
    if (isNew) this.modelChanged?.();
    return outcome.model;
  }

  /** Whether one of the kit's switches, such as `hints`, is on. */
  protected isOn(name: keyof this): boolean {
    const declared = optionsOf(this.constructor).find((each) => each.name === name);
    return Boolean(declared && this.#readOption(declared));
  }

  /** @internal To be called when something that `setup` reads has changed, other than an option. */
  reconsider(): void {
    this.#outcome = undefined;
    this.requestUpdate();
  }

  /** @internal Gives an extra. If it is not here, asks for it and throws, naming the option `place`. */
  need<Name extends keyof Extras>(name: Name, place: string = name): NonNullable<Extras[Name]> {
    const extra = extras[name];
    if (extra) return extra;
    this.#asking ??= (fetchers[name] ?? fetchers[this.localName] ?? fetchers.other)?.()
      .catch(console.error)
      .then((why) => {
        if (extras[name]) this.#asking = undefined;
        else this.#lack = why instanceof BoardletsError ? why : problem('load-failed');
        this.reconsider();
      });
    throw placed(place, (this.#lack ??= problem('loading')));
  }

  /** @internal To be called whenever the position changes. */
  protected positionChanged(): void {
    this.#changes++;
    this.requestUpdate();
  }

  /** @internal Asks the page about a user's move. A listener that changes the game refuses it too. */
  protected allowsMove(move: string, player: string): boolean {
    spendPress();
    const changes = this.#changes;
    const isCurrent = () => this.described === this.model && this.#changes === changes;
    return isCurrent() && this.events.allows({ move, player, source: 'user' }) && isCurrent();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = createStyledRoot(this);
    keepInput(root);
    guardRepeats(root);
    return root;
  }

  /** @internal Whoever waits for the drawing should not wait in the queue. */
  protected override async getUpdateComplete(): Promise<boolean> {
    this.#firstDraw.hurry();
    while (this.prose.complete && !this.#isReady) await this.#asking;
    return super.getUpdateComplete();
  }

  protected override shouldUpdate(): boolean {
    return this.prose.complete && this.#firstDraw.ask() && this.#isReady;
  }

  protected override willUpdate(): void {
    this.#hadFocus = Boolean(this.shadowRoot?.activeElement);
    if (this.described) this.sync();
  }

  protected override updated(): void {
    // An exported snippet holds its place until now.
    if (this.hasAttribute('data-reserved'))
      this.style.height = this.style.minHeight = this.style.overflow = '';
    // If the focused control has gone, keep the reader's place in the page.
    if (this.#hadFocus && !this.shadowRoot?.activeElement) {
      const find = (selector: string) => this.renderRoot.querySelector<HTMLElement>(selector);
      const onBoard = find('[tabindex="0"],[part=board] button:not([tabindex])');
      (onBoard ?? find('button,select,input,textarea') ?? find('.frame'))?.focus({
        preventScroll: true,
      });
    }
    this.#report();
  }

  protected override render(): unknown {
    const outcome = this.#read();
    const content =
      outcome instanceof BoardletsError
        ? html`<div class="notice complaint" part="error" role="alert">
            <strong>${text(this.t('cannot-show', { tag: this.localName }))}</strong>
            <p>${text(this.localizer.describe(outcome))}</p>
          </div>`
        : this.renderWhole();
    const speech = html`<p class="unseen" id="speech" aria-live="polite"></p>`;
    return [this.frame([content, speech]), this.renderChildren()];
  }

  /** @internal The content, with whatever the kit puts around it. */
  protected renderWhole(): unknown {
    return this.renderContent();
  }

  /** @internal The children that are not ours, in the page's own style. */
  protected renderChildren(): unknown {
    return this.prose.showOthers();
  }

  /** @internal A box that the page's text styles do not reach. */
  protected frame(content: unknown): unknown {
    const { lang, dir } = this.t;
    return html`<div class="frame" part="frame" lang=${lang} dir=${dir} tabindex="-1">
      ${content}
    </div>`;
  }

  /** False while the children are being parsed, or the options need an extra that is on its way. */
  get #isReady(): boolean {
    return this.prose.complete && this.#error()?.code !== 'loading';
  }

  /** Tells of each fault once. They are compared in English, so another `lang` is no new fault. */
  #report(): void {
    for (const { message } of this.warnings) {
      if (!this.#warned.has(message)) console.warn(`<${this.localName}> ${message}`, this);
      this.#warned.add(message);
    }
    const { error } = this;
    const fault = this.#error()?.message;
    const isNew = fault !== this.#reported;
    this.#reported = fault;
    if (error && isNew) this.events.emit(['widget-error', error]);
  }

  #error(): BoardletsError | null {
    const outcome = this.#read();
    return outcome instanceof BoardletsError ? outcome : (this.trouble?.(outcome.model) ?? null);
  }

  #curlyQuotes(): BoardletsError[] {
    return curlyQuotesIn([this, ...this.prose.find('puzzle-choice')]);
  }

  #readOption({ name, attribute, read }: DeclaredOption): unknown {
    return read?.(attribute, this[name as keyof this]);
  }

  #read(): Made<Model> | BoardletsError {
    this.prose.catchUp();
    // The outcome stands, unless it is that an extra is missing, since that may arrive at any time.
    if (
      this.#outcome &&
      ((this.#outcome as Partial<BoardletsError>).code ?? 0) !== this.#lack?.code
    )
      return this.#outcome;
    const outcome = attempt(() => {
      for (const declared of optionsOf(this.constructor)) this.#readOption(declared);
      if (this.messages) this.need('wording', 'messages').check(this.messages);
      const setup = comparable(this.setup());
      const known = [this.#inUse, this.#lastMade].find(
        (made) => made && isSameList(made.setup, setup),
      );
      const model = known?.model ?? this.createModel();
      return (this.#lastMade = { setup, model: this.adjustModel?.(model) ?? model });
    });
    return (this.#outcome =
      outcome instanceof BoardletsError ? (this.#curlyQuotes().at(0) ?? outcome) : outcome);
  }
}
