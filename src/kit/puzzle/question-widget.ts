import { html, nothing, type CSSResultGroup } from 'lit';
import type { Choice, WrittenChoice } from '../../core/choices.js';
import { within, type BoardletsError } from '../../core/errors.js';
import type { Option } from '../../core/options.js';
import { problem } from '../../core/problems.js';
import type { AnswerDetail, MoveDetail, Notice } from '../events.js';
import { HINT, RETRY } from '../icons.js';
import type { Translate } from '../language/translator.js';
import { option, switchOption } from '../options.js';
import { wordsIn } from '../prose/prose.js';
import { reveal } from '../repeat-guard.js';
import { theme } from '../theme.js';
import { paragraph, text, type ButtonOptions } from '../views.js';
import { Widget } from '../widget.js';
import { askKeeper, askToResume, tellKeeper, type LoneKeeper } from './keeper.js';
import { answerWith, BLANK, isBlank, keyOf, Progress } from './progress.js';
import type { Answer, ProgressRecord } from './progress.js';
import { canBeSolved, choicesOf, findChoice, type Question } from './question.js';
import { puzzleStyles, renderChoices, renderVerdict, type ChoicesView } from './views.js';

export interface PuzzleState {
  readonly solved: boolean;
  readonly attempts: number;
  readonly hints: number;
  readonly score: number;
  readonly maxScore: number;
  /** The labelled moves on offer, with no word on which is right. */
  readonly choices: readonly { label: string; move: string }[];
}

/**
 * Choices, hints, grading and scoring, for any question.
 *
 * @slot - A puzzle can hold a `<puzzle-prompt>` with your question, a `<puzzle-choice>` for each
 *   answer that you offer, and a `<puzzle-fallback>`.
 * @fires puzzle-answer - An answer has been judged, whether it was right or wrong.
 * @fires puzzle-complete - The puzzle has received its first right answer.
 * @csspart prompt - The question.
 * @csspart choices - The group of choices.
 * @csspart choice - Each choice.
 * @csspart feedback - The verdict on an answer, with its reason.
 * @csspart hint - The hints that the reader has taken so far.
 */
export abstract class QuestionWidget<Q extends Question> extends Widget<Q> {
  static override styles: CSSResultGroup = [theme, puzzleStyles];
  /** @internal */
  static override readonly widgetRole = 'puzzle';

  /** The puzzle shows a Hint button. */
  @option(switchOption(true, { featured: true })) hints: Option<boolean>;
  /**
   * The browser keeps the reader's progress between visits, in `localStorage` under this key. You
   * may write `persist` with no value. Inside a `<puzzle-set>` it is not used, because the set
   * keeps the progress. See docs/teaching.md#resuming.
   */
  @option() persist: Option;

  /** @internal It comes with the first `persist` or `daily`. */
  keeper?: LoneKeeper;

  /** @internal How many steps of the current hint are showing. */
  protected hintStep = 0;

  /** The record of a puzzle that no set keeps. */
  #own?: { question: Q; record: ProgressRecord };
  /** The record that the view is in step with. */
  #followed?: ProgressRecord;
  #verdict: Answer | null = null;
  /** The choices that show whether they are right. */
  #revealed = new Set<Choice>();
  #announcedKey?: string | null;
  #previewed?: Choice;

  /**
   * This describes the reader's progress and the position. It is `null` while an attribute is
   * wrong. See docs/scripting.md#the-state-of-a-puzzle.
   */
  get state(): (PuzzleState & Q['position']) | null {
    const { progress } = this;
    if (!progress) return null;
    const { solved, score, maxScore, question, record } = progress;
    const choices = question.choices.map(({ label, move }) => ({ label, move }));
    const counts = { attempts: record.attempts.length, hints: record.hints };
    return Object.freeze({ solved, ...counts, score, maxScore, choices, ...question.position });
  }

  /**
   * This answers with a choice's label, such as `B`, or with a move. It throws if the text is
   * neither.
   */
  answer(labelOrMove: string): void {
    const question = this.sync();
    if (choicesOf(question).length === 0) this.#move(labelOrMove, 'api');
    else this.#conclude(answerWith(within('answer', () => findChoice(question, labelOrMove))));
  }

  /** This forgets every answer and every hint. */
  reset(): void {
    this.sync();
    this.#keep(BLANK);
    this.#resume(BLANK);
  }

  /** @internal */
  get progress(): Progress | null {
    return this.progressWith(askKeeper(this));
  }

  /** @internal */
  progressWith(kept?: ProgressRecord): Progress | null {
    const question = this.described;
    const own = this.#own?.question === question ? this.#own.record : BLANK;
    return question && new Progress(question, kept ?? own);
  }

  /** @internal */
  get progressKey(): string | null {
    const question = this.described;
    return question && keyOf(this.localName, question);
  }

  /** @internal */
  follow(record?: ProgressRecord): void {
    // The set has just read the key, and need not be told of it.
    this.#announcedKey = this.progressKey;
    if (this.#own ?? record !== this.#followed) this.requestUpdate();
  }

  /** @internal */
  resume(): void {
    this.#own = this.#followed = undefined;
    this.requestUpdate();
  }

  /** @internal */
  review(answer: Answer | null): void {
    this.sync();
    this.#show(answer);
  }

  /** @internal */
  describeAnswer?(move: string, question: Q, t: Translate): string;

  protected get question(): Q {
    return this.model;
  }

  /** The answer on show, or null while the reader is still thinking. */
  protected get verdict(): Answer | null {
    return this.#verdict;
  }

  /** The choice under the mouse or the keyboard, which the board may show without judging it. */
  protected get previewed(): Choice | undefined {
    return this.#previewed;
  }

  /** @internal True while the verdict should leave the reader something to find. */
  protected get isFirstMistake(): boolean {
    const { solved, record } = this.#progress;
    return this.#verdict !== null && !solved && record.attempts.length < 2;
  }

  /** Words that are being typed. A set saves them with the rest of the progress. */
  protected get draft(): string | undefined {
    return this.#progress.record.draft;
  }

  protected set draft(draft: string | undefined) {
    this.#keep({ ...this.#progress.record, draft });
    this.requestUpdate();
  }

  /** The question that the author wrote. Throws if the options or the choices are wrong. */
  protected abstract readQuestion(choices: readonly WrittenChoice[]): Q;

  /** The hints for now, gentlest first. Among choices only the first is used. */
  protected abstract hintSteps(): string[];

  /** @internal Names the misconception behind an answer, if there is one. */
  protected diagnose?(move: string, correct: boolean): Pick<AnswerDetail, 'misconception'>;

  /** Puts an answer's moves on the board; with none, clears it for another attempt. */
  protected showMoves?(moves: readonly string[], verdict: Answer | null): void;

  /** @internal The attempt so far with this move added, where one may last several. Throws if it is illegal. */
  protected movesWith(move: string): string[] {
    return [this.question.check(move)];
  }

  /** Takes a free answer made on the board, unless the page objects. Throws if it is illegal. */
  protected playAsUser(move: string): void {
    const { player } = this.question;
    if (player !== undefined && !this.allowsMove(move, player)) return;
    this.#move(move, 'user');
    if (this.#verdict) this.#revealFeedback();
  }

  /** Clears the verdict, for another attempt. */
  protected retry(): void {
    this.#dropUnfinished();
    this.#show(null);
  }

  /** False when hints are off or used up, or `applies` is false. */
  protected hintButton(applies = true): ButtonOptions | false {
    const action = () => {
      this.#keep(this.#progress.afterHint(++this.hintStep));
      this.#revealFeedback();
    };
    return (
      applies &&
      this.isOn('hints') &&
      (this.hintStep === 0 || this.hintStep < this.#hints().length) && {
        label: this.t(this.hintStep > 0 ? 'next-hint' : 'hint'),
        icon: HINT,
        // Each press costs points.
        once: true,
        action,
      }
    );
  }

  protected retryButton(): ButtonOptions {
    const primary = this.#verdict?.correct === false;
    return { label: this.t('retry'), icon: RETRY, primary, action: () => this.retry() };
  }

  /** The author's question, or else this one. */
  protected renderPrompt(usual: string): unknown {
    const prompt = this.prose.find('puzzle-prompt').at(0);
    return html`<div class="prompt" part="prompt" id="prompt">
      ${prompt ? this.prose.show(prompt) : text(usual)}
    </div>`;
  }

  protected renderChoices(view: Pick<ChoicesView, 'picture' | 'describe'>): unknown {
    const choose = (choice: Choice) => {
      this.#conclude(answerWith(choice));
      this.#revealFeedback();
    };
    const preview = (choice?: Choice) => {
      this.#previewed = choice;
      this.requestUpdate();
    };
    const choices = choicesOf(this.question);
    const [tried, current] = [this.#revealed, this.#verdict?.choice];
    return renderChoices({ ...view, choices, tried, current, choose, preview }, this.t);
  }

  /** The verdict with its reason and the author's feedback; before an answer, the hints so far. */
  protected renderFeedback(explain: (move: string, correct: boolean) => unknown): unknown {
    const verdict = this.#verdict;
    let content: unknown = nothing;
    if (verdict) {
      const { moves, correct, choice, heading } = verdict;
      const body = [
        explain(moves[moves.length - 1], correct),
        choice && this.#renderChoiceFeedback(choice),
      ];
      const isScored = this.#progress.maxScore > 0;
      content = renderVerdict(isScored ? correct : null, body, this.t, heading);
    } else if (this.hintStep > 0) {
      const shown = this.#hints().slice(0, this.hintStep);
      content = html`<div class="notice" part="hint">
        ${shown.map((hint) => html`<p data-say>${text(hint)}</p>`)}
      </div>`;
    }
    const blank = html`<p class="blank print-only">${text(this.t('answer-here'))}</p>`;
    // Two answers can get the same words, and each must be spoken.
    return html`<div class="reply screen-only" data-say=${verdict?.moves.join() ?? nothing}>
        ${content}
      </div>
      ${this.question.choices.length > 0 ? nothing : blank}`;
  }

  /** The words of the author's `<puzzle-prompt>`, without its markup. */
  protected get promptText(): string {
    return wordsIn(this.prose.find('puzzle-prompt').at(0));
  }

  /** The content of a `<puzzle-choice>`, as its author marked it up. */
  protected renderChoiceText(choice: Choice): unknown {
    return this.prose.show(this.#written(choice));
  }

  /** @internal */
  protected createModel(): Q {
    const question = this.readQuestion(this.writtenChoices());
    if (!canBeSolved(question)) throw problem('unsolvable');
    return question;
  }

  /** Each `<puzzle-choice>` as it now stands. */
  protected writtenChoices(): WrittenChoice[] {
    return this.prose.find('puzzle-choice').map((element) => ({
      move: element.move ?? element.getAttribute('move'),
      correct: element.correct ?? element.getAttribute('correct'),
      text: wordsIn(element),
      feedback: element.getAttribute('feedback'),
    }));
  }

  protected override setup(): unknown[] {
    const choices = this.writtenChoices().flatMap(({ move, correct }) => [move, correct]);
    const isDaily = this.isOn('daily' as keyof this);
    if (isDaily || (this.persist ?? null) !== null) this.keeper ??= this.need('persist')(this);
    return [...super.setup(), ...choices, this.keeper?.setup(this.options, isDaily)];
  }

  /** @internal */
  protected override trouble(): BoardletsError | null {
    return this.keeper?.trouble ?? null;
  }

  /** @internal */
  protected override renderWhole(): unknown {
    const content = this.renderContent();
    return this.keeper?.render(content) ?? content;
  }

  /** @internal */
  protected override modelChanged(): void {
    this.#followed = undefined;
  }

  /** @internal */
  protected override sync(): Q {
    const question = super.sync();
    const record = this.progress?.record ?? BLANK;
    const isFollowed = record === this.#followed;
    // Work done before a set was there to keep it passes to the set.
    if (record === this.#own?.record) this.#keep(record);
    else this.#own = undefined;
    if (!isFollowed) this.#resume(record);
    return question;
  }

  protected override updated(): void {
    super.updated();
    const key = this.progressKey;
    if (key !== this.#announcedKey) tellKeeper(this, null);
    this.#announcedKey = key;
  }

  get #progress(): Progress {
    return new Progress(this.question, this.#followed);
  }

  #keep(record: ProgressRecord): void {
    this.#followed = isBlank(record) ? BLANK : record;
    this.#own =
      tellKeeper(this, record) || isBlank(record) ? undefined : { question: this.question, record };
  }

  /** Shows the puzzle as its record leaves it. */
  #resume(record: ProgressRecord): void {
    this.#followed = record;
    const { attempts, solved } = this.#progress;
    this.#revealed = new Set(attempts.flatMap(({ choice }) => choice ?? []));
    this.#show(...askToResume(this, this.#progress));
    // Hints that have been paid for stay in view.
    this.hintStep = solved ? 0 : record.hints;
  }

  #show(verdict: Answer | null, moves = verdict?.moves ?? []): void {
    this.#verdict = verdict;
    this.#previewed = undefined;
    if (verdict?.choice) this.#revealed.add(verdict.choice);
    this.showMoves?.(moves, verdict);
    this.positionChanged();
  }

  #move(text: string, source: MoveDetail['source']): void {
    const moves = this.movesWith(text);
    const { player } = this.question;
    const move = moves[moves.length - 1];
    const moved: Notice[] = player === undefined ? [] : [['move', { move, player, source }]];
    const correct = this.question.judge?.(moves) ?? null;
    if (correct === null) {
      if (!this.#progress.solved) this.draft = moves.join();
      this.#show(null, moves);
      this.events.emit(...moved);
    } else this.#conclude({ correct, moves }, moved);
  }

  #conclude(answer: Answer, notices: Notice[] = []): void {
    this.#dropUnfinished();
    const before = this.#progress;
    const record = before.afterAnswer(answer);
    this.#show(answer);
    if (record !== before.record) {
      this.#keep(record);
      const { correct, moves, choice } = answer;
      const { score, maxScore } = this.#progress;
      const [move, attempts] = [moves[moves.length - 1], record.attempts.length];
      notices.push([
        'puzzle-answer',
        {
          correct,
          move,
          choice: choice?.label ?? null,
          attempts,
          ...this.diagnose?.(move, correct),
        },
      ]);
      if (correct && !before.solved) notices.push(['puzzle-complete', { score, maxScore }]);
    }
    this.events.emit(...notices);
  }

  /** On a phone it may fall below the screen, and the reader's own press asks to see it. */
  #revealFeedback(): void {
    void this.updateComplete.then(() => {
      for (const selector of ['.reply~.toolbar', '.reply'])
        reveal(this.renderRoot.querySelector(selector));
    });
  }

  #dropUnfinished(): void {
    if (this.question.player && this.draft) this.draft = undefined;
  }

  /** The author's feedback on a choice. */
  #renderChoiceFeedback(choice: Choice): unknown {
    const element = this.#written(choice);
    const feedback = element?.getAttribute('feedback');
    const hasContent = element?.hasAttribute('move') && element.hasChildNodes();
    return [
      feedback ? paragraph(feedback) : nothing,
      hasContent ? this.prose.show(element) : nothing,
    ];
  }

  #written(choice: Choice): Element | undefined {
    return this.prose.find('puzzle-choice').at(this.question.choices.indexOf(choice));
  }

  #hints(): string[] {
    const steps = this.hintSteps();
    const right = choicesOf(this.question).find((choice) => choice.correct);
    if (!right) return steps;
    const first = steps.slice(0, 1);
    const ruledOut = this.#progress.ruledOutBy(first.length + 1);
    return [
      ...first,
      ...(ruledOut ? [this.t('hint-not', { label: ruledOut.label })] : []),
      this.t('hint-answer', { label: right.label }),
    ];
  }
}
