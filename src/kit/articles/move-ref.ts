import { html, LitElement, nothing, type PropertyValues, type ReactiveController } from 'lit';
import { attempt, BoardletsError, placed } from '../../core/errors.js';
import { comparable, isSameList, type Option } from '../../core/options.js';
import { createStyledRoot, settleIn } from '../adoption.js';
import { SPEECH_DELAY } from '../announcer.js';
import { consume, isActivation } from '../grid/keys.js';
import { keepInput } from '../keep-input.js';
import { Localizer } from '../language/localizer.js';
import { option } from '../options.js';
import { guardRepeats, reveal } from '../repeat-guard.js';
import { define, roleOf, widgetAround } from '../tags.js';
import { text } from '../views.js';
import type { ArticleCompanion } from './companion.js';
import './en.js';
import { holdHeight, isInSight } from './in-sight.js';
import { problem } from './problems.js';
import { Reference, type AnyBoard } from './reference.js';
import { SmallBoard, smallBoardStyles } from './small-board.js';

/** Time for the pointer to cross from the words to the small board. */
const LINGER_MS = 200;

/**
 * This element turns some words of your article into a reference to a board. When the reader points
 * at the words or presses them, they see the position that you mean. See
 * docs/articles.md#moves-in-the-prose.
 *
 * @tag move-ref
 * @slot - Its content is the words that the reader can press.
 * @csspart words - Your words, once they can be pressed.
 * @csspart popup - The box of the small board that opens beside the words.
 * @example
 * ```html
 * <script defer src="loader.min.js"></script>
 * <l-game-board id="opening" mode="replay" moves="c1 d1 d2 d3, b1 b2 b3 c3 a1-a3"></l-game-board>
 * <p>Blue replies by <move-ref for="opening" at="2">moving a disc as well</move-ref>.</p>
 * ```
 */
export class MoveRef extends LitElement {
  static override styles = smallBoardStyles;

  /**
   * This is the `id` of the board. Inside a `<move-note>` you can leave it out.
   * @default The board whose note it is in
   */
  @option() for: Option;
  /**
   * The reference shows the position after this move. Write `3` for move 3, or `3b` for move 3 of
   * variation b.
   * @default The start of a replay, or else where the board opens
   */
  @option() at: Option<number>;
  /**
   * These moves are played on from that position. Separate them with commas. They need not be among
   * the board's own moves.
   */
  @option() moves: Option;
  /** These arrows, such as `a1-c1`, are drawn on the position. See docs/articles.md#drawings. */
  @option() arrows: Option;
  /** These cells, such as `a1 b1, red c3`, get a coloured frame. */
  @option() highlights: Option;
  /** In the L-game, a faint L is drawn on these four cells. */
  @option() ghost: Option;

  #localizer = new Localizer(this);
  #small = new SmallBoard(this, this.#localizer.translate);
  #board?: AnyBoard;
  /** Follows the board, whose moves may change. */
  #watcher: ReactiveController = { hostUpdated: () => this.#resolve() };
  /** Watches for a board that is not on the page yet. */
  #observer?: MutationObserver;
  #source: unknown[] = [];
  #reference?: Reference;
  #warned?: string;
  /** Puts the board back as it was. */
  #restore?: () => void;
  /** True once a press has asked for it, so that it outlasts the pointer. */
  #isPinned = false;
  #listening?: AbortController;
  #timer?: ReturnType<typeof setTimeout>;
  #speech = '';

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#hide();
    this.#follow(undefined);
    this.#observer?.disconnect();
  }

  /** @internal */
  adoptedCallback(): void {
    settleIn(this);
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = createStyledRoot(this);
    keepInput(root);
    guardRepeats(root);
    this.addEventListener('pointerenter', this.#onEnter);
    this.addEventListener('pointerleave', this.#onLeave);
    this.addEventListener('focusout', ({ relatedTarget }) => {
      if (relatedTarget !== this && !this.matches(':hover')) this.#hide();
    });
    return root;
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.size > 0) this.#hide();
    if (this.isConnected) this.#find();
  }

  protected override render(): unknown {
    const t = this.#localizer.translate;
    const reference = this.#reference;
    if (!reference) return html`<slot></slot>`;
    const visit = () => {
      this.#hide();
      if (reference.canStay) reference.stay(this.renderRoot.querySelector<HTMLElement>('.words'));
      reveal(reference.board, 'start');
      reference.board.shadowRoot?.querySelector<HTMLElement>('[tabindex="0"],.frame')?.focus();
    };
    const popup = this.#small.render(reference, this.#isPinned && { visit, close: this.#close });
    return html`<span
        class="words"
        part="words"
        role="button"
        tabindex="0"
        aria-describedby="purpose"
        aria-expanded=${this.#small.isOpen && this.#isPinned ? true : nothing}
        @focus=${this.#onFocus}
        @click=${this.#press}
        @keydown=${this.#onKey}
        ><slot></slot></span
      ><span id="purpose" hidden>${text(t(reference.isLine ? 'a-shows-line' : 'a-shows'))}</span
      ><span class="unseen" aria-live="polite">${text(this.#speech)}</span>${popup}`;
  }

  #find(): void {
    const root = this.getRootNode() as Document;
    const found = this.for ? root.getElementById(this.for.trim()) : widgetAround(this, 'board');
    const tag = found && roleOf(found.localName) === 'board' ? found.localName : null;
    this.#observer?.disconnect();
    this.#follow(tag && customElements.get(tag) ? (found as AnyBoard) : undefined);
    if (this.#board) return;
    if (tag) void customElements.whenDefined(tag).then(() => this.requestUpdate());
    else {
      this.#observer ??= new MutationObserver(() => this.requestUpdate());
      this.#observer.observe(root, { childList: true, subtree: true });
      if (document.readyState !== 'loading')
        this.#warn(placed('for', problem('no-board', { text: this.for ?? '' })));
    }
  }

  #follow(board?: AnyBoard): void {
    if (board !== this.#board) {
      this.#board?.removeController(this.#watcher);
      board?.addController(this.#watcher);
    }
    this.#board = board;
    this.#resolve();
  }

  /** Until it has a board and is itself right, it stays plain text. */
  #resolve(): void {
    const { at, moves, arrows, highlights, ghost } = this;
    const written = { at, moves, arrows, highlights, ghost };
    const model = this.#board?.accompanied();
    const source = [model?.companion, model?.lines, ...comparable(Object.values(written))];
    if (isSameList(source, this.#source)) return;
    this.#source = source;
    const companion = model?.companion as ArticleCompanion | undefined;
    const outcome = companion && attempt(() => new Reference(companion, written));
    if (outcome instanceof BoardletsError) this.#warn(outcome);
    this.#hide();
    this.#reference = outcome instanceof BoardletsError ? undefined : outcome;
    this.requestUpdate();
  }

  #warn({ message }: BoardletsError): void {
    if (message !== this.#warned) console.warn(`<move-ref> ${message}`, this);
    this.#warned = message;
  }

  /** A note goes when its board moves, so words within one act only when they are pressed. */
  get #isInBoard(): boolean {
    return this.#board?.contains(this) ?? false;
  }

  #show(): void {
    const reference = this.#reference;
    clearTimeout(this.#timer);
    if (!reference || this.#listening) return;
    const { signal } = (this.#listening = new AbortController());
    const options = { signal, capture: true };
    addEventListener('keydown', this.#onEscape, options);
    addEventListener('pointerdown', this.#onPointerDown, options);
    if (reference.canUseBoard && !this.#isInBoard && isInSight(reference.board)) {
      const [release, restore] = [holdHeight(reference.board), reference.glance()];
      this.#restore = () => {
        restore();
        release();
      };
    } else this.#small.open(signal);
  }

  #hide(): void {
    const restore = this.#restore;
    clearTimeout(this.#timer);
    this.#listening?.abort();
    this.#listening = this.#restore = undefined;
    this.#isPinned = false;
    this.#speech = '';
    this.#small.close();
    restore?.();
  }

  #close = () => {
    const hadFocus = this.matches(':focus-within');
    // The focus goes first, since it would otherwise show the position again.
    if (hadFocus)
      this.renderRoot.querySelector<HTMLElement>('.words')?.focus({ preventScroll: true });
    this.#hide();
  };

  #press = () => {
    const reference = this.#reference;
    const wasPinned = this.#isPinned;
    this.#hide();
    if (!reference || wasPinned) return;
    if (reference.canStay && (this.#isInBoard || isInSight(reference.board))) {
      reference.stay();
      return;
    }
    this.#show();
    this.#isPinned = true;
    this.#timer = setTimeout(() => {
      this.#speech = reference.describe(reference.moves.length);
      this.requestUpdate();
    }, SPEECH_DELAY);
    this.requestUpdate();
  };

  #onEnter = ({ pointerType }: PointerEvent) => {
    if (pointerType !== 'touch' && !this.#isInBoard && !this.#isPinned) this.#show();
  };

  #onLeave = () => {
    if (!this.#isPinned)
      this.#timer = setTimeout(() => this.#hide(), this.#restore ? 0 : LINGER_MS);
  };

  /** It waits for the scroll that the focus brings, which decides whether the board is in sight. */
  #onFocus = ({ target }: FocusEvent) => {
    if (this.#isInBoard || !(target as Element).matches(':focus-visible')) return;
    this.#timer = setTimeout(() => this.#show());
  };

  #onKey = (event: KeyboardEvent) => {
    if (!isActivation(event)) return;
    consume(event);
    this.#press();
  };

  #onEscape = (event: KeyboardEvent) => {
    if (event.key !== 'Escape') return;
    consume(event);
    this.#close();
  };

  #onPointerDown = (event: PointerEvent) => {
    if (!event.composedPath().includes(this)) this.#hide();
  };
}

define('move-ref', MoveRef);

declare global {
  interface HTMLElementTagNameMap {
    'move-ref': MoveRef;
  }
}
