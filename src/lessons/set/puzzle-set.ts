import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { within, type BoardletsError } from '../../core/errors.js';
import { readSwitch, readWord, type Option } from '../../core/options.js';
import * as icons from '../../kit/icons.js';
import { assign } from '../../kit/prose/prose.js';
import { readKey, storageNotice, StoredText } from '../../kit/storage.js';
import { theme } from '../../kit/theme.js';
import { text, toolbar } from '../../kit/views.js';
import { Widget } from '../../kit/widget.js';
import { Ledger, type Entry } from './ledger.js';
import { stepsOf, type Step } from './steps.js';
import { styles } from './styles.js';
import { renderAnswerKey, renderProgress, renderResults, renderStops, totalsOf } from './views.js';

export interface SetState {
  /** How many puzzles there are. */
  readonly count: number;
  readonly solved: number;
  readonly score: number;
  readonly maxScore: number;
}

/** Stands for the place after the last puzzle, in a save. */
const END = 'end';

/**
 * A lesson: any mix of puzzles and prose, with progress, a score and a review of mistakes.
 *
 * @tag puzzle-set
 * @fires set-complete - The reader solved the last unsolved puzzle.
 * @csspart progress - The count, the score and the bar.
 * @csspart steps - The row of step buttons.
 * @csspart results - The score and the review of mistakes.
 */
export class PuzzleSet extends Widget {
  static override styles = [theme, styles];

  /** `steps` shows one puzzle at a time, and `list` all of them. */
  @property() view: Option<'steps' | 'list'>;
  /** A `localStorage` key under which progress is kept between visits. */
  @property() persist: Option;
  /** Prints the answers too, on a page of their own. */
  @property({ attribute: 'answer-key' }) answerKey: Option<boolean>;

  #settings = { inSteps: true, printsKey: false };
  #ledger = new Ledger();
  #store: StoredText | null = null;
  #stored = '';
  #steps: Step[] = [];
  #entries: Entry[] = [];
  /** The step that the reader went to; null until they do, when the ledger says where to be. */
  #chosenStep: number | null = null;
  #isConfirming = false;
  #isJustCompleted = false;

  constructor() {
    super();
    // Progress that is only restored fires nothing, so completion follows a puzzle's own event.
    this.addEventListener('puzzle-complete', ({ target }) => {
      if (this.#entries.some(({ element }) => element === target)) this.#isJustCompleted = true;
    });
  }

  /** Null while the options are wrong. */
  get state(): SetState | null {
    return this.usable() ? Object.freeze(totalsOf(this.#entries)) : null;
  }

  /** Erases all progress, and goes back to the first step. */
  reset(): void {
    this.#open(new Ledger());
  }

  /** The reader's progress as versioned text. */
  save(): string {
    this.configure();
    return this.#ledger.toString();
  }

  /** Takes up progress from `save()`. Throws if the text is damaged or from a newer version. */
  load(text: string): void {
    this.#open(Ledger.parse(text));
  }

  protected configure(): void {
    this.#settings = {
      inSteps: readWord('view', this.view, ['steps', 'list']) === 'steps',
      printsKey: readSwitch('answer-key', this.answerKey, false),
    };
    const key = readKey(this.persist);
    const isNewKey = key !== this.#store?.key;
    if (isNewKey) {
      this.#store = key === undefined ? null : new StoredText(key);
      const stored = this.#store?.read((text) => within('persist', () => Ledger.parse(text)));
      this.#ledger = stored ?? new Ledger();
      this.#stored = this.#ledger.toString();
      this.#chosenStep = null;
    }
    this.#sync(isNewKey && this.hasUpdated);
    // A write that failed is tried again, since there may be no more progress to prompt one.
    if (this.#ledger.toString() !== this.#stored || this.#store?.trouble) this.#write();
  }

  protected override warning(): BoardletsError | null {
    return this.#store?.trouble ?? null;
  }

  protected override updated(): void {
    super.updated();
    const { count, solved, score, maxScore } = totalsOf(this.#entries);
    const completes = this.#isJustCompleted && solved === count;
    this.#isJustCompleted = false;
    if (completes) this.events.emit(['set-complete', { score, maxScore }]);
  }

  protected renderContent(): unknown {
    const { t } = this;
    const replace = () => {
      this.#write(true);
      this.requestUpdate();
    };
    const solved = this.#steps.map((step) => this.#isSolved(step));
    return html`${storageNotice(this.#store, this.localizer, replace)}
      <div class="panel screen-only">
        ${renderProgress(this.#entries, t)}
        ${this.#settings.inSteps ? renderStops(solved, this.#step, (step) => this.#go(step), t) : nothing}
      </div>
      <p class="name print-only">${text(t('set-name'))}</p>`;
  }

  protected override renderChildren(): unknown {
    if (this.isBroken) return super.renderChildren();
    const { t } = this;
    const { inSteps, printsKey } = this.#settings;
    const count = this.#steps.length;
    const page = (index: number, label: string, content: unknown, look: string) =>
      html`<div
        class="step ${look} ${inSteps && index !== this.#step ? 'away' : ''}"
        role="group"
        aria-label=${label}
        tabindex="-1"
      >
        ${content}
      </div>`;
    const step = (each: Step, index: number) => {
      const numbers = this.#entriesOf(each).map((entry) => this.#entries.indexOf(entry) + 1);
      const heading = numbers.length > 0 && t('set-puzzle', { number: numbers.join(', ') });
      const content = html`${heading ? html`<small class="print-only">${text(heading)}</small>` : nothing}<slot
          ${assign(each.nodes)}
        ></slot>`;
      return page(
        index,
        t('set-step-of', { number: index + 1, count }),
        content,
        heading ? 'numbered' : '',
      );
    };
    const results = renderResults(this.#entries, (entry) => this.#revisit(entry), t);
    const showsResults = inSteps || this.#entries.some(({ card }) => card.attempts > 0);
    return html`${this.#steps.map(step)}
      ${page(count, t('set-results'), showsResults ? this.frame(results) : nothing, 'screen-only')}
      <div class="turner">${this.frame(this.#renderButtons())}</div>
      ${printsKey ? html`<div class="key print-only">${this.frame(renderAnswerKey(this.#entries, t))}</div>` : nothing}`;
  }

  get #step(): number {
    const { at } = this.#ledger;
    const holdsPlace = (step: Step) => this.#entriesOf(step).some(({ key }) => key === at);
    const resumed =
      at === END
        ? this.#steps.findLastIndex(({ puzzles }) => puzzles.length > 0) + 1
        : Math.max(0, at === null ? 0 : this.#steps.findIndex(holdsPlace));
    return Math.min(this.#chosenStep ?? resumed, this.#steps.length);
  }

  #entriesOf({ puzzles }: Step): Entry[] {
    return this.#entries.filter(({ element }) => puzzles.includes(element));
  }

  #isSolved(step: Step): boolean {
    const entries = this.#entriesOf(step);
    return entries.length > 0 && entries.every(({ card }) => card.solved);
  }

  #renderButtons() {
    const { t } = this;
    const step = this.#step;
    const last = this.#steps.length;
    const restart = {
      label: t(this.#isConfirming ? 'set-confirm' : 'set-restart'),
      icon: icons.RETRY,
      action: () => {
        if (this.#isConfirming) this.reset();
        else this.#isConfirming = true;
        this.requestUpdate();
      },
    };
    if (!this.#settings.inSteps) return toolbar(restart);
    return toolbar(
      {
        label: t('set-previous'),
        icon: icons.BACK,
        enabled: step > 0,
        action: () => this.#go(step - 1),
      },
      step === last
        ? restart
        : {
            label: t(step === last - 1 ? 'set-results' : 'forward'),
            icon: icons.FORWARD,
            primary: this.#entriesOf(this.#steps[step]).every(({ card }) => card.solved),
            action: () => this.#go(step + 1),
          },
    );
  }

  #sync(overwrite: boolean): void {
    this.#steps = stepsOf(this);
    this.#entries = this.#ledger.sync(
      this.#steps.flatMap(({ puzzles }) => puzzles),
      { overwrite },
    );
  }

  #write(overwrite = false): void {
    this.#stored = this.#ledger.toString();
    this.#store?.write(() => this.#stored, { overwrite });
  }

  #open(ledger: Ledger): void {
    this.configure();
    this.#ledger = ledger;
    this.#chosenStep = null;
    this.#isConfirming = false;
    this.#sync(true);
    this.requestUpdate();
  }

  /** Only the reader's own press comes here, so moving the focus and scrolling steal nothing. */
  #go(index: number): void {
    const step = this.#steps.at(index);
    this.#chosenStep = index;
    // A broken or undefined puzzle has no key, so the saved place stays where it was.
    if (step?.puzzles.length) this.#ledger.at = this.#entriesOf(step).at(0)?.key ?? this.#ledger.at;
    else this.#ledger.at = END;
    this.#isConfirming = false;
    this.requestUpdate();
    void this.updateComplete.then(() => {
      const page = this.renderRoot.querySelectorAll<HTMLElement>('.step')[index];
      page.focus({ preventScroll: true });
      if (page.getBoundingClientRect().top < 0)
        (this.#settings.inSteps ? this : page).scrollIntoView();
    });
  }

  #revisit({ element }: Entry): void {
    element.revisitMistake?.();
    this.#go(this.#steps.findIndex(({ puzzles }) => puzzles.includes(element)));
  }
}
