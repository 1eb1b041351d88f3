import { html, nothing } from 'lit';
import { placed, type BoardletsError } from '../../core/errors.js';
import { readInteger, readSwitch, readWord, type Option } from '../../core/options.js';
import { StoredText } from '../../core/stored-text.js';
import type { Warning } from '../../core/warnings.js';
import type { SetRoom } from '../../kit/classroom/room.js';
import { Confirmation } from '../../kit/confirmation.js';
import { extras } from '../../kit/extras.js';
import { BACK, FORWARD } from '../../kit/board/icons.js';
import { RETRY } from '../../kit/icons.js';
import { lacking } from '../../kit/lacking.js';
import '../../kit/language/own-messages.js';
import { layoutStyles } from '../../kit/layout.js';
import { ON_OR_OFF, option, switchOption } from '../../kit/options.js';
import { assign } from '../../kit/prose/prose.js';
import {
  PROGRESS_EVENT,
  type KeptPuzzle,
  type ProgressEvent,
  type Resumed,
} from '../../kit/puzzle/keeper.js';
import type { Progress, ProgressRecord } from '../../kit/puzzle/progress.js';
import { reveal } from '../../kit/repeat-guard.js';
import { browserStorage, Storing, storingStyles } from '../../kit/storage.js';
import { define, roleOf, widgetAround } from '../../kit/tags.js';
import { theme } from '../../kit/theme.js';
import { paragraph, text, toolbar } from '../../kit/views.js';
import { Widget } from '../../kit/widget.js';
import '../messages/en.js';
import { entriesOf, isSolved, totalsOf, type Entry } from './entries.js';
import type {} from './paper.js';
import { problem } from './problems.js';
import { firstMistakeIn, resumed, rightAnswerIn } from '../../kit/keeping/replay.js';
import { SetProgress } from '../../kit/keeping/set-progress.js';
import { isBare, puzzlesOf, stepsOf, type Step } from './steps.js';
import { styles } from './styles.js';
import { renderAnswerKey, renderProgress, renderResults, renderStops } from './views.js';

export interface SetState {
  /** How many puzzles there are. */
  readonly count: number;
  readonly solved: number;
  readonly score: number;
  readonly maxScore: number;
}

type Resettable = Element & { state?: unknown; reset?(): void };

const VIEWS = ['steps', 'list'] as const;
const readView = (name: string, value: unknown) => readWord(name, value, VIEWS);
const readPassMark = (name: string, value: unknown) =>
  readInteger(name, value, { min: 0, max: 100, fallback: 0 });

const readAnswerKey = (name: string, value: unknown) =>
  typeof value === 'string' && value.trim().toLowerCase() === 'teacher'
    ? 'teacher'
    : readSwitch(name, value, false);

/** In a save, these stand for the step after the last puzzle, and for the results. */
const [END, RESULTS] = ['end', 'results'];

/**
 * This element makes a lesson out of puzzles and your own text. It shows the pupil's progress,
 * keeps a score, and ends with a review of their mistakes. See docs/teaching.md.
 *
 * @tag puzzle-set
 * @slot - A lesson can hold any mix of puzzles, questions, boards and ordinary HTML.
 * @fires set-complete - The last unsolved puzzle has been solved.
 * @csspart progress - The count of solved puzzles, the score and the progress bar.
 * @csspart steps - The row of buttons that lead to each step.
 * @csspart results - The final score and the review of mistakes.
 * @csspart tools - The row with the pupil's name, and the row with the teacher's buttons.
 * @csspart sign-in - The box that asks for the pupil's name.
 * @csspart hand-in - The box with the pupil's code and its QR code.
 * @csspart practice - The box in which the pupil practises their mistakes.
 * @example
 * ```html
 * <puzzle-set>
 *   <p>Compare the last digits first.</p>
 *   <digit-strength-puzzle numbers="38 43"></digit-strength-puzzle>
 *   <digit-strength-puzzle numbers="49 129"></digit-strength-puzzle>
 * </puzzle-set>
 * ```
 */
export class PuzzleSet extends Widget<SetProgress> {
  static override styles = [theme, layoutStyles, storingStyles, styles];
  /** @internal */
  static override readonly widgetRole = 'set';

  /**
   * With `steps`, the pupil sees one puzzle at a time. With `list`, they see all of them.
   * @default steps
   */
  @option({ values: VIEWS, featured: true, live: true, read: readView })
  view: Option<(typeof VIEWS)[number]>;
  /**
   * The browser keeps the pupil's progress between visits, in `localStorage` under this key. You
   * may write `persist` with no value. See docs/teaching.md#resuming.
   */
  @option() persist: Option;
  /**
   * With `on`, the answers are printed after the worksheet for everyone, and with `off` for nobody.
   * With `teacher`, they are printed only if the page's address has `?answer-key`. See
   * docs/classroom.md#worksheets.
   * @default off
   */
  @option({
    attribute: 'answer-key',
    values: ['teacher', ...ON_OR_OFF],
    featured: true,
    live: true,
    read: readAnswerKey,
  })
  answerKey: Option<boolean | 'teacher'>;
  /**
   * A pupil needs this percentage of the points to pass. The results show it, and it is reported to
   * a learning platform. See docs/reporting.md#the-pass-mark.
   */
  @option({ attribute: 'pass-mark', featured: true, live: true, read: readPassMark })
  passMark: Option<number>;
  /**
   * The set asks for each pupil's name, keeps each pupil's progress separately even without
   * `persist`, and gives them a code to hand in. See docs/classroom.md#handing-in.
   */
  @option(switchOption(false, { attribute: 'hand-in', featured: true }))
  handsIn: Option<boolean>;
  /**
   * Every reader gets a Present button, which shows the lesson on a projector. The teacher's copy
   * has that button anyway. See docs/classroom.md#presenting.
   */
  @option(switchOption(false)) present: Option<boolean>;

  /** @internal */
  room?: SetRoom;

  #steps: Step[] = [];
  #entries: Entry[] = [];
  /** The step that the reader went to; null until they do, when the progress says where to be. */
  #chosenStep: number | null = null;
  /** The seed that the puzzles were last told of. */
  #lentSeed?: string;
  #confirmation = new Confirmation(this);
  #storing = new Storing(this, this.localizer, {
    stored: () => this.described?.stored ?? null,
    catchUp: () => {
      if (this.described) this.#change((progress) => progress.catchUp());
    },
    replace: () => this.model.store({ overwrite: true }),
  });

  constructor() {
    super();
    // The verdict on the last puzzle is heard before the news that all are solved.
    /** @ignore The manifest would otherwise list this as a property of the set. */
    this.announcer.delay *= 2;
    this.addEventListener(PROGRESS_EVENT, (event) => this.#onProgress(event as ProgressEvent));
    // Progress that is only restored fires nothing, so completion follows a puzzle's own event.
    this.addEventListener('puzzle-complete', ({ target }) => {
      if (widgetAround(target as Element, 'set') !== this) return;
      this.#revealNext(target as Element);
      const { state } = this;
      if (!state || state.solved < state.count) return;
      const { score, maxScore } = state;
      void this.updateComplete.then(() => this.events.emit(['set-complete', { score, maxScore }]));
    });
  }

  /**
   * This holds `count` (the number of puzzles), `solved` (how many are solved), `score` and
   * `maxScore`. It is `null` while an attribute is wrong.
   */
  get state(): SetState | null {
    return this.described && Object.freeze(totalsOf(this.#findEntries()));
  }

  /**
   * This erases all progress, starts each board in the lesson again, and returns to the first step.
   */
  reset(): void {
    this.#change((progress) => progress.erase());
    this.#resume();
    for (const other of this.querySelectorAll<Resettable>('*')) {
      const isUnscored = ['board', 'figure'].includes(roleOf(other.localName) ?? '');
      if (isUnscored && other.state) other.reset?.();
    }
  }

  /** This returns the pupil's progress as text. See docs/notation.md#saved-sets. */
  save(): string {
    return this.sync().toString();
  }

  /**
   * This restores progress from `save()`. It throws if the text is damaged or from a newer version.
   */
  load(text: string): void {
    this.#change((progress) => progress.load(text));
    this.#resume();
  }

  /**
   * This returns the hand-in code for the work that is showing, under the given name or else the
   * name of the pupil at work. It needs the `hand-in` attribute or `classroom.min.js`. See
   * docs/classroom.md#from-a-program.
   */
  handIn(name?: string): string {
    this.need('classroom', 'handIn');
    this.reconsider();
    this.sync();
    return (this.room as SetRoom).handIn(name);
  }

  /** @internal True in the teacher's copy. */
  get printsKey(): boolean {
    const key = readAnswerKey('answer-key', this.answerKey);
    return key === 'teacher' ? new URLSearchParams(location.search).has('answer-key') : key;
  }

  /** @internal */
  recordOf(puzzle: KeptPuzzle): ProgressRecord | undefined {
    const key = this.#keyOf(puzzle);
    return key === undefined ? key : this.described?.recordOf(key);
  }

  /** @internal */
  resumed(progress: Progress): Resumed {
    return resumed(progress);
  }

  /** @internal */
  seedFor(puzzle: KeptPuzzle): string | undefined {
    const seed = this.described?.seed;
    const peers = this.#puzzles.filter(({ wantsSeed }) => wantsSeed === puzzle.wantsSeed);
    return seed && `${seed}/${peers.indexOf(puzzle)}`;
  }

  /** @internal */
  protected createModel(): SetProgress {
    const key = this.#storageKey;
    return (
      this.room?.progress(key) ??
      new SetProgress(key === undefined ? null : new StoredText(key, browserStorage))
    );
  }

  protected override setup(): unknown[] {
    if (this.isOn('handsIn')) this.need('classroom', 'hand-in');
    this.room ??= extras.classroom?.(this, () => this.described) as SetRoom | undefined;
    return [this.#storageKey, this.room?.occupant(this.#storageKey)];
  }

  /** @internal */
  protected override modelChanged(): void {
    this.#chosenStep = null;
    this.#confirmation.close();
    this.#lendSeed();
    this.requestUpdate();
  }

  /** @internal */
  protected override trouble({ stored }: SetProgress): BoardletsError | null {
    return stored?.trouble ?? null;
  }

  /** @internal A set that keeps progress is the pupils' own copy. */
  protected override warningsOn({ stored }: SetProgress): Warning[] {
    const isOpen = stored && readAnswerKey('answer-key', this.answerKey) === true;
    return [
      ...(isOpen ? [placed('answer-key', problem('open-key'))] : []),
      ...lacking(this, 'classroom', this.isOn('present') && 'present'),
    ];
  }

  protected override willUpdate(): void {
    // The classroom may arrive at any time.
    if (extras.classroom && !this.room) this.reconsider();
    super.willUpdate();
    this.#steps = stepsOf(this);
    this.#entries = this.#findEntries();
    for (const { element, progress } of this.#entries) element.follow?.(progress?.record);
    // A write that failed is tried again, since there may be no more progress to prompt one.
    if (this.described?.stored?.trouble && this.hasUpdated) this.model.store();
  }

  protected override render(): unknown {
    const usual = super.render();
    return [this.room?.renderBar(), this.room?.renderBody(usual) ?? usual];
  }

  protected renderContent(): unknown {
    const { t } = this;
    const solved = this.#steps.map((step) => this.#isSolved(step));
    return html`<div class="heading screen-only">
        ${this.#inSteps ? renderStops(solved, this.#step, (step) => this.#go(step), t) : nothing}
        ${renderProgress(this.#entries, t)}${this.room?.renderPupil()}
      </div>
      <p class="name print-only">${text(t('set-name'))}</p>
      <div class="legend print-only">
        ${extras.paper?.legend(this, this.#entries).map(paragraph)}
      </div>`;
  }

  /** @internal */
  protected override renderChildren(): unknown {
    if (!this.described) return super.renderChildren();
    const { t } = this;
    const inSteps = this.#inSteps;
    const count = this.#steps.length;
    const page = (index: number, label: string, content: unknown, look: string) =>
      html`<div
        class="step ${look} ${inSteps && index !== this.#step ? 'away' : ''}"
        role="group"
        aria-label=${label}
        aria-describedby="progress"
        tabindex="-1"
      >
        ${content}
      </div>`;
    const step = (each: Step, index: number) => {
      const entries = this.#entriesOf(each);
      const number = entries.map((entry) => this.#entries.indexOf(entry) + 1).join(', ');
      const heading =
        number && t('set-puzzle', { number }) + (extras.paper?.task(entries, t) ?? '');
      const content = html`<slot ${assign(each.nodes.slice(0, -1))}></slot
        >${heading ? html`<small class="print-only">${text(heading)}</small>` : nothing}<slot
          ${assign(each.nodes.slice(-1))}
        ></slot>`;
      return page(
        index,
        t('set-step-of', { number: index + 1, count }),
        content,
        heading && (isBare(each) ? 'numbered bare' : 'numbered'),
      );
    };
    const passMark = readPassMark('pass-mark', this.passMark);
    const results = renderResults(
      this.#entries,
      passMark,
      (entry) => this.#revisit(entry),
      t,
      this.room?.renderResults(),
    );
    const showsResults =
      inSteps || this.#entries.some(({ progress }) => progress?.record.attempts.length);
    const confirmation = this.#confirmation.render(
      t('set-confirm'),
      t('set-erase'),
      () => {
        this.reset();
        this.#arriveAt(0);
      },
      t,
    );
    return html`${this.#steps.map(step)}
      ${page(count, t('set-results'), showsResults ? this.frame(results) : nothing, 'screen-only')}
      <div class="turner">${this.frame([this.#renderButtons(), confirmation])}</div>
      ${this.#storing.renderNotice((notice) => this.frame(notice))}
      ${this.printsKey ? html`<div class="key print-only">${this.frame(renderAnswerKey(this, this.#entries, t))}</div>` : nothing}`;
  }

  get #inSteps(): boolean {
    return readView('view', this.view) === 'steps';
  }

  /** Work that is to be handed in is always kept. */
  get #storageKey(): string | undefined {
    return this.#storing.keyFor(this.persist ?? (this.isOn('handsIn') ? '' : null));
  }

  get #puzzles(): KeptPuzzle[] {
    return puzzlesOf(this);
  }

  get #step(): number {
    const { at } = this.model;
    const holdsPlace = (step: Step) => this.#entriesOf(step).some(({ key }) => key === at);
    let resumed = Math.max(0, at === null ? 0 : this.#steps.findIndex(holdsPlace));
    if (at === END) resumed = this.#steps.findLastIndex(({ puzzles }) => puzzles.length > 0) + 1;
    if (at === RESULTS) resumed = Infinity;
    return Math.min(this.#chosenStep ?? resumed, this.#steps.length);
  }

  #entriesOf({ puzzles }: Step): Entry[] {
    return this.#entries.filter(({ element }) => puzzles.includes(element));
  }

  #isSolved(step: Step): boolean {
    const entries = this.#entriesOf(step);
    return entries.length > 0 && entries.every(isSolved);
  }

  #renderButtons() {
    const { t } = this;
    const step = this.#step;
    const last = this.#steps.length;
    const restart = {
      label: t('set-restart'),
      icon: RETRY,
      apart: true,
      action: () => this.#confirmation.ask(),
    };
    if (!this.#inSteps) return toolbar(restart);
    return toolbar(
      step > 0 && { label: t('set-previous'), icon: BACK, action: () => this.#go(step - 1) },
      step === last
        ? restart
        : {
            label: t(step === last - 1 ? 'set-results' : 'forward'),
            icon: FORWARD,
            // Until then the main action belongs to a puzzle, or to the game that ends a lesson.
            primary: this.#isSolved(this.#steps[step]),
            apart: true,
            action: () => this.#go(step + 1),
          },
    );
  }

  /** After the reader's own answer, brings Next into view, unless prose may stand between the two. */
  #revealNext(puzzle: Element): void {
    if (puzzle.parentNode === this && puzzle.matches(':focus-within'))
      void this.updateComplete.then(() =>
        reveal(this.renderRoot.querySelector('.turner .primary')),
      );
  }

  /** As the puzzles stand now, which may be ahead of what was last drawn. */
  #findEntries(): Entry[] {
    const progress = this.described;
    return progress ? entriesOf(this.#puzzles, progress) : [];
  }

  #keyOf(puzzle: KeptPuzzle): string | undefined {
    return this.#findEntries().find(({ element }) => element === puzzle)?.key;
  }

  #onProgress(event: ProgressEvent): void {
    event.stopPropagation();
    if (!this.described) return;
    this.requestUpdate();
    const key = this.#keyOf(event.target as KeptPuzzle);
    const record = event.detail;
    if (!record || key === undefined) return;
    event.preventDefault();
    this.#confirmation.close();
    this.#change((progress) => progress.keep(key, record));
  }

  /** Any change may bring in another tab's progress, and with it another seed. */
  #change(change: (progress: SetProgress) => void): void {
    change(this.sync());
    this.#lendSeed();
    this.requestUpdate();
  }

  #lendSeed(): void {
    const { seed } = this.model;
    if (seed !== this.#lentSeed) for (const puzzle of this.#puzzles) puzzle.reseed?.();
    this.#lentSeed = seed;
  }

  /** Shows progress that has been replaced as a whole. */
  #resume(): void {
    this.modelChanged();
    for (const puzzle of this.#puzzles) puzzle.resume?.();
  }

  #go(index: number, puzzle?: Element): void {
    const step = this.#steps.at(index);
    this.#chosenStep = index;
    const after = step ? END : RESULTS;
    // A broken or undefined puzzle has no key, so the saved place stays where it was.
    const at = step?.puzzles.length ? (this.#entriesOf(step).at(0)?.key ?? this.model.at) : after;
    this.#confirmation.close();
    this.#change((progress) => progress.goTo(at));
    this.#arriveAt(index, puzzle);
  }

  /** Only the reader's own press comes here, so moving the focus and scrolling steal nothing. */
  #arriveAt(index: number, puzzle?: Element): void {
    void this.updateComplete.then(() => {
      const page = this.renderRoot.querySelectorAll<HTMLElement>('.step')[index];
      page.focus({ preventScroll: true });
      if (puzzle) reveal(puzzle, 'start');
      else if (page.getBoundingClientRect().top < 0) reveal(this.#inSteps ? this : page, 'start');
    });
  }

  #revisit({ element, progress }: Entry): void {
    // Words that are being rewritten stay as they are.
    if (progress && progress.record.draft === undefined)
      element.review?.(firstMistakeIn(progress) ?? rightAnswerIn(progress));
    this.#go(
      this.#steps.findIndex(({ puzzles }) => puzzles.includes(element)),
      element,
    );
  }
}

define('puzzle-set', PuzzleSet);

declare global {
  interface HTMLElementTagNameMap {
    'puzzle-set': PuzzleSet;
  }
}
