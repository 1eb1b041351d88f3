import { html, nothing } from 'lit';
import { focusOn } from '../../kit/focus-on.js';
import { formStyles } from '../../kit/forms.js';
import { BACK, FORWARD } from '../../kit/board/icons.js';
import { CROSS, TICK } from '../../kit/icons.js';
import { addStyles } from '../../kit/late-styles.js';
import { onceDrawn } from '../../kit/once-drawn.js';
import { assign } from '../../kit/prose/prose.js';
import { announcement, button, text } from '../../kit/views.js';
import type { Widget } from '../../kit/widget.js';
import { framed } from '../classroom/framed.js';
import { CORNERS, PERSON, SCREEN } from '../classroom/icons.js';
import { backdropOf } from './backdrop.js';
import { classGameOn, type ClassGame } from './class-game.js';
import { isRevealed, questionsOn, revealAnswer, stepBack, stepOn } from './clicker.js';
import { dress } from './dress.js';
import { Fitter } from './fitter.js';
import { commandOf } from './keys.js';
import type { Slide } from './slides.js';
import { styles } from './styles.js';
import { Tally } from './tally.js';

export interface Deck {
  slides(): Slide[];
  toggled?(isOpen: boolean): void;
}

const BLANK: Slide = { nodes: [], widgets: [] };

/** The class's answers are no pupil's, so the page and its reports do not hear of them. */
const HUSHED = ['puzzle-answer', 'puzzle-complete'];

const renderNodes = (nodes: (Element | Text)[], beside?: Element) =>
  html`<div><slot ${assign(nodes)}></slot></div>
    <div inert><slot ${assign(beside ? [beside] : [])}></slot></div>`;

/** Fills the screen with a lesson or a board, a slide at a time. */
export class Presenter {
  #host: Widget;
  #deck: Deck;
  /** Set while it is open. */
  #showing?: { listening: AbortController; height: number; backdrop: string; fitter?: Fitter };
  #index = 0;
  #isDark = false;
  /** Whether the last pointer was a mouse, and whether a key has been used since. */
  #mouse: 'none' | 'moving' | 'idle' = 'none';
  #undress?: () => void;
  #tallies = new WeakMap<Element, Tally>();
  #games = new WeakMap<Element, ClassGame>();

  constructor(host: Widget, deck: Deck) {
    this.#host = host;
    this.#deck = deck;
    host.addController({
      hostUpdated: () => this.#settle(),
      hostDisconnected: () => this.#close(),
    });
  }

  get isOpen(): boolean {
    return this.#showing !== undefined;
  }

  renderButton(): unknown {
    const label = this.#host.localizer.translate('c-present');
    return html`<span class="present"
      >${button({ label, icon: SCREEN, action: () => this.#open() })}</span
    >`;
  }

  /** A board gives what it would draw alone. A set's slides are its children. */
  render(own?: unknown): unknown {
    const slides = this.#deck.slides();
    const slide = this.#slideIn(slides);
    const { height = 0, backdrop = '' } = this.#showing ?? {};
    return html`<div class="screen-only" .style=${`height:${height}px`}></div>
      <dialog
        class="projector"
        aria-label=${this.#host.localizer.translate('c-present')}
        @close=${() => this.#close()}
        ${onceDrawn(this.#show)}
      >
        <div
          class="screen ${this.#isDark ? 'dark' : ''} ${this.#mouse === 'idle' ? 'idle' : ''}"
          tabindex="-1"
          .style=${`background:${backdrop}`}
        >
          <div class="view">
            <div class="slide ${slide.beside ? 'split' : ''}">
              ${slide.nodes ? renderNodes(slide.nodes, slide.beside) : own}
            </div>
          </div>
          ${framed(this.#host, this.#renderLectern(slide, slides.length), 'lectern')}
        </div>
      </dialog>`;
  }

  #slideIn(slides = this.#deck.slides()): Slide {
    return slides.at(Math.min(this.#index, slides.length - 1)) ?? BLANK;
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.renderRoot.querySelector(selector);
  }

  /** The question in hand is the first that has not been revealed. */
  #tallyOn(slide: Slide) {
    const questions = questionsOn(slide);
    const puzzle = questions.find((each) => !isRevealed(each)) ?? questions.at(-1);
    if (!puzzle) return undefined;
    const tally = this.#tallies.get(puzzle) ?? new Tally(puzzle);
    this.#tallies.set(puzzle, tally);
    return { puzzle, tally };
  }

  #gameOn({ widgets }: Slide): ClassGame | undefined {
    for (const board of widgets) {
      const game = this.#games.get(board) ?? classGameOn(board, this.#host);
      if (game) return this.#games.set(board, game).get(board);
    }
    return undefined;
  }

  #renderLectern(slide: Slide, count: number): unknown {
    const t = this.#host.localizer.translate;
    const [asked, game] = [this.#tallyOn(slide), this.#gameOn(slide)];
    const index = Math.min(this.#index, count - 1);
    const isShown = asked !== undefined && isRevealed(asked.puzzle);
    const [votes, moral] = asked?.tally.render(isShown, t) ?? [];
    const place = t('c-slide', { number: index + 1, count });
    const pages = html`${button({ label: t('c-previous'), icon: BACK, enabled: index > 0, action: () => this.#go(index - 1) })}
      ${button({ label: t('forward'), icon: FORWARD, enabled: index < count - 1, action: () => this.#go(index + 1) })}
      <span class="number">${text(place)}</span>`;
    const reveal = asked && {
      label: t('c-reveal'),
      icon: TICK,
      primary: true,
      enabled: !isShown,
      action: () => revealAnswer(asked.puzzle),
    };
    const canFill = document.fullscreenEnabled && !document.fullscreenElement;
    const buttons = html`<div class="deck">
      ${slide.nodes ? pages : nothing}${reveal ? button(reveal) : nothing}
      ${game ? button({ label: t('c-teams'), icon: PERSON, action: () => game.openForm() }) : nothing}
      ${moral ?? nothing}<span class="apart"></span>
      ${canFill ? button({ label: t('c-full-screen'), icon: CORNERS, action: () => this.#fillScreen() }) : nothing}
      ${button({ label: t('c-exit'), icon: CROSS, action: () => this.#close() })}
    </div>`;
    // A board brings its own live region.
    const speech = html`${announcement(place)}
      <p class="unseen" id="speech" aria-live="polite"></p>`;
    return [votes ?? nothing, game?.render() ?? buttons, slide.nodes ? speech : nothing];
  }

  #open(): void {
    const host = this.#host;
    if (this.isOpen) return;
    const listening = new AbortController();
    const height = host.offsetHeight - (this.#find('.classroom')?.offsetHeight ?? 0);
    this.#showing = { listening, height, backdrop: backdropOf(host) };
    this.#tallies = new WeakMap();
    for (const sheet of [formStyles, styles]) addStyles(host, sheet);
    this.#deck.toggled?.(true);
    const options = { signal: listening.signal, capture: true };
    const view = host.ownerDocument.defaultView ?? window;
    for (const type of HUSHED)
      host.addEventListener(type, (event) => event.stopImmediatePropagation(), options);
    view.addEventListener('keydown', (event) => this.#onKey(event), options);
    for (const type of ['click', 'keyup'])
      view.addEventListener(type, () => this.#showing?.fitter?.schedule(), options);
    view.addEventListener('fullscreenchange', () => host.requestUpdate(), options);
    for (const type of ['pointermove', 'pointerdown'] as const)
      view.addEventListener(type, (event) => this.#onPointer(event), options);
    this.#mouse = host.matches(':hover') && matchMedia('(hover: hover)').matches ? 'idle' : 'none';
    this.#dress(this.#slideIn());
  }

  #onPointer({ pointerType }: PointerEvent): void {
    // The click that may follow at once must find the slide.
    this.#find('.screen')?.classList.remove('idle');
    if (this.#mouse === 'idle') this.#host.requestUpdate();
    this.#mouse = pointerType === 'mouse' ? 'moving' : 'none';
  }

  #show = (dialog: HTMLElement) => {
    const [view, slide] = [this.#find('.view'), this.#find('.slide')];
    if (!this.#showing || !view || !slide) return;
    (dialog as HTMLDialogElement).showModal();
    this.#showing.fitter = new Fitter(view, slide);
    this.#showing.fitter.schedule();
    this.#fillScreen();
  };

  /** A frame or a phone may refuse, and the window is then filled all the same. */
  #fillScreen(): void {
    const screen = this.#find('.screen');
    screen?.focus();
    if (document.fullscreenEnabled) screen?.requestFullscreen().catch(() => undefined);
  }

  #close(): void {
    const showing = this.#showing;
    if (!showing) return;
    this.#showing = undefined;
    this.#isDark = false;
    showing.listening.abort();
    showing.fitter?.stop();
    this.#dress(BLANK);
    this.#deck.toggled?.(false);
    focusOn(this.#host, '.present button');
  }

  #go(index: number): void {
    const slides = this.#deck.slides();
    if (index < 0 || index >= slides.length) return;
    this.#index = index;
    this.#dress(slides[index]);
    this.#showing?.fitter?.schedule({ afresh: true });
  }

  #dress(slide: Slide): void {
    this.#undress?.();
    const undress = dress(slide);
    const game = this.#gameOn(slide);
    game?.enter();
    this.#undress = () => {
      undress();
      game?.leave();
    };
    this.#host.requestUpdate();
  }

  /** The control that had the focus may have gone with its slide. */
  #settle(): void {
    const screen = this.#showing && this.#find('.screen');
    if (screen && !screen.matches(':focus-within')) screen.focus();
  }

  #onKey(event: KeyboardEvent): void {
    const command = commandOf(event);
    if (!command) return;
    const slide = this.#slideIn();
    const index = Math.min(this.#index, this.#deck.slides().length - 1);
    const wasDark = this.#isDark;
    if (this.#mouse === 'moving') this.#mouse = 'idle';
    this.#isDark = command === 'darken' && !wasDark;
    if (typeof command === 'object') {
      if (!this.#tallyOn(slide)?.tally.add(command.choice, command.hands)) return;
    } else if (command === 'start') this.#fillScreen();
    else if (command === 'first' || command === 'last')
      this.#go(command === 'first' ? 0 : this.#deck.slides().length - 1);
    // A press that only wakes the screen, or a key that is held down, must not give an answer away.
    else if (!wasDark && !event.repeat && command !== 'darken') {
      const isOn = command === 'on';
      if (!(isOn ? stepOn : stepBack)(slide)) this.#go(index + (isOn ? 1 : -1));
    }
    event.preventDefault();
    event.stopPropagation();
    this.#host.requestUpdate();
  }
}
