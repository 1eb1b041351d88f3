import { nothing, type ReactiveElement } from 'lit';
import { consume } from '../grid/keys.js';
import type { Translate } from '../language/translator.js';
import { addStyles } from '../late-styles.js';
import '../messages/en-how-to-play.js';
import { reveal } from '../repeat-guard.js';
import { tutorials, type Tutorial } from './offers.js';
import { createPracticeBoard, setAttributes, type PracticeBoard } from './practice-board.js';
import type { Step, Steps } from './step.js';
import { styles } from './styles.js';
import { renderPractice } from './view.js';

/** Takes the reader through a game's steps, each on a board of its own, and back to their game. */
class Practice<State> implements Tutorial {
  isOpen = true;
  #host: ReactiveElement;
  #t: Translate;
  /** They are worded afresh each time, since the page may change its language. */
  #steps: () => readonly Step<State>[];
  #index = 0;
  #board!: PracticeBoard<State>;
  /** The board's state after the reader's move, once that is made. */
  #played?: State;

  constructor(host: ReactiveElement, t: Translate, steps: () => readonly Step<State>[]) {
    this.#host = host;
    this.#t = t;
    this.#steps = steps;
    addStyles(host, styles);
    this.#begin(0);
  }

  render(): unknown {
    if (!this.isOpen) return nothing;
    const steps = this.#steps();
    const index = this.#index;
    const view = {
      steps,
      index,
      board: this.#board,
      verdict: this.#played && steps[index].judge(this.#played),
      begin: (next: number) => this.#begin(next),
      finish: () => this.#close(() => this.#find('[part=board] [tabindex="0"]')),
      leave: () => this.#close(),
      onKey: this.#onKey,
    };
    return renderPractice(view, this.#t);
  }

  #begin(index: number): void {
    const step = this.#steps()[index];
    this.#index = index;
    this.#played = undefined;
    this.#board = createPracticeBoard<State>(this.#host, step.board, (state) => {
      this.#played = state;
      setAttributes(this.#board, step.judge(state).shown);
      this.#holdHeight();
      void this.#focus(() => this.#find('.how-verdict button'), '.how-verdict');
    });
    // A screen reader says the task as it takes the focus, so it is not announced as well.
    void this.#focus(() => this.#find('.how-task'), '.how');
  }

  /** The page below should not jump as the board's buttons give way to the verdict. */
  #holdHeight(): void {
    const box = this.#find('.how');
    if (box) box.style.minHeight = `${box.offsetHeight}px`;
  }

  #close(place?: () => HTMLElement | null): void {
    this.isOpen = false;
    void this.#focus(() => place?.() ?? this.#opener());
  }

  /** It is found by its words, since Safari does not focus a button that is pressed. */
  #opener(): HTMLElement | undefined {
    const buttons = [...this.#host.renderRoot.querySelectorAll('button')];
    return buttons.find(({ textContent }) => textContent.trim() === this.#t('how-to-play'));
  }

  /** Draws again, then moves the focus and brings it into view, with all of `around`. */
  async #focus(find: () => HTMLElement | null | undefined, around?: string): Promise<void> {
    this.#host.requestUpdate();
    await this.#host.updateComplete;
    await this.#board.updateComplete;
    const target = find();
    target?.focus({ preventScroll: true });
    reveal(target?.closest(around ?? '[part=board],button'));
    // On a screen too short for all of it, the words come first.
    reveal(target);
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.renderRoot.querySelector(selector);
  }

  /** Escape closes the tutorial, unless the board has used it to take back a half-made move. */
  #onKey = (event: KeyboardEvent) => {
    if (event.key !== 'Escape') return;
    consume(event);
    this.#host.renderRoot.addEventListener('keyup', consume, { once: true });
    this.#close();
  };
}

/** Gives every board with this tag a How to play button. */
export function offerSteps<State>(tag: string, steps: Steps<State>): void {
  tutorials[tag] = (host, t, setup) => new Practice(host, t, () => steps(setup, t));
}
