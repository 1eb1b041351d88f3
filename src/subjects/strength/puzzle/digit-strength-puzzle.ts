import { html, nothing } from 'lit';
import type { WrittenChoice } from '../../../core/choices.js';
import { isGiven, type Difficulty, type Option } from '../../../core/options.js';
import * as icons from '../../../kit/icons.js';
import type { Translate } from '../../../kit/language/translator.js';
import { option } from '../../../kit/options.js';
import { PuzzleWidget } from '../../../kit/puzzle/puzzle-widget.js';
import { define } from '../../../kit/tags.js';
import { status } from '../../../kit/status.js';
import { button, paragraph, text, toolbar } from '../../../kit/views.js';
import { formatNumbers } from '../engine/reading.js';
import { written } from '../engine/strength.js';
import '../messages/en.js';
import { GOAL_NAMES, type GoalName } from './goals/index.js';
import { generateQuestion, StrengthQuestion } from './question.js';
import { styles } from './styles.js';

/**
 * This element asks a question about digit strength. It has three tasks:
 *
 * - In `stronger`, the reader picks the strongest number from choices A, B and so on. An answer is
 *   written like `199`.
 * - In `order`, the reader taps all the numbers, strongest first. An answer is written like
 *   `59 38 43 70`.
 * - In `build`, the reader taps one or more numbers that add up to the strongest total. An answer
 *   is written like `4 5`.
 *
 * Any task can have `<puzzle-choice>` children, each with such an answer as its `move`. In
 * `stronger` they can take the place of `numbers`. If a known misconception would lead to a wrong
 * answer, the feedback names it. See docs/teaching.md#misconceptions.
 *
 * @tag digit-strength-puzzle
 * @csspart tile - Each number that the reader can tap in `order` and `build`.
 * @example
 * ```html
 * <digit-strength-puzzle task="order" numbers="38 43 59 70"></digit-strength-puzzle>
 * ```
 */
export class DigitStrengthPuzzle extends PuzzleWidget<StrengthQuestion> {
  static override styles = [PuzzleWidget.styles, styles];

  /**
   * This chooses what the reader must do.
   * @default stronger
   */
  @option({ values: GOAL_NAMES, featured: true }) task: Option<GoalName>;
  /**
   * The question is about these numbers. Write two or more in `base`, with spaces between them.
   * Only `build` allows the same number twice. See docs/notation.md#numbers.
   */
  @option({ generated: true }) numbers: Option<readonly (string | number)[]>;
  /**
   * The numbers are written and compared in this base. See docs/limits.md#any-widget.
   * @default 10
   */
  @option({ featured: true }) base: Option<number>;

  /** The tiles picked so far, by position, in the order of picking. */
  #picked: number[] = [];

  protected readQuestion(choices: readonly WrittenChoice[]): StrengthQuestion {
    return new StrengthQuestion(this.options, choices);
  }

  protected generateQuestion(
    seed: string,
    difficulty: Difficulty,
    edition: number,
  ): StrengthQuestion {
    return generateQuestion(this.options, seed, difficulty, edition);
  }

  protected override showMoves(moves: readonly string[]): void {
    const { question } = this;
    this.#picked = [];
    for (const number of moves.slice(-1).flatMap((move) => question.read(move))) {
      this.#picked.push(
        question.numbers.findIndex((n, tile) => n === number && !this.#picked.includes(tile)),
      );
    }
  }

  /** @internal */
  protected override diagnose(move: string, correct: boolean) {
    const misconception = this.question.misconceptionsIn(move, correct).at(0);
    return misconception ? { misconception } : {};
  }

  protected hintSteps(): string[] {
    const { t, question } = this;
    const answer = question.list(question.best, t);
    return [...question.goal.hints(t, question), t('s-hint-answer', { answer })];
  }

  /** @internal */
  override describeAnswer(move: string, question: StrengthQuestion, t: Translate): string {
    return question.list(question.read(move), t);
  }

  protected renderContent(): unknown {
    const { t, question } = this;
    const { goal, base, choices } = question;
    const shown = (move: string) => this.describeAnswer(move, question, t);
    const isFree = choices.length === 0;
    // A number that wrapped would read as two.
    const digits = Math.max(...question.position.numbers.map(({ length }) => length));
    const width = Math.max(5, 1.2 + 1.4 * digits);
    return html`${this.renderPrompt(goal.ask(t, question))}
    ${base === 10 ? nothing : paragraph(t('s-base', { base }))}
    ${
      isFree
        ? this.#renderTiles()
        : html`<div .style=${`--choice-width:min(100%,${width}em)`}>
            ${this.renderChoices({
              picture: ({ move }) =>
                html`<span class=${goal.picks === 'one' ? 'number' : ''} translate="no"
                  >${text(shown(move))}</span
                >`,
              describe: ({ move }) => shown(move),
            })}
          </div>`
    }
    ${this.renderFeedback((move, correct) => this.#explain(move, correct).filter(Boolean).map(paragraph))}
    ${this.#renderButtons()}`;
  }

  /** Why an answer is right or wrong, after any misconception that would lead to it. */
  #explain(move: string, correct: boolean): string[] {
    const { t, question } = this;
    const answer = question.read(move);
    if (this.isFirstMistake)
      return this.#hasAuthorsReason ? [] : [question.goal.nudge(t, question, answer)];
    return [
      ...question.misconceptionsIn(move, correct).map((name) => t(`s-mistake-${name}`)),
      question.goal.reason(t, question, answer, correct),
    ];
  }

  /** Whether the author has written feedback on the choice on show. */
  get #hasAuthorsReason(): boolean {
    const { question, verdict } = this;
    const own = this.writtenChoices().find((_, at) => question.choices[at] === verdict?.choice);
    return isGiven(own?.text) || isGiven(own?.feedback);
  }

  #answer(): bigint[] {
    return this.#picked.map((tile) => this.question.numbers[tile]);
  }

  #renderTiles() {
    const { t, question, verdict } = this;
    const { goal, numbers, base } = question;
    const isOrdered = goal.picks === 'all';
    const tile = (number: bigint, index: number) => {
      const place = this.#picked.indexOf(index) + 1;
      const name = written(number, base);
      const toggle = () => {
        const picked = this.#picked;
        this.retry();
        this.#picked = place ? picked.filter((other) => other !== index) : [...picked, index];
      };
      return html`<button
        class="tile"
        part="tile"
        translate="no"
        aria-label=${place ? `${name}, ${t('chosen')}` : name}
        aria-pressed=${place > 0}
        data-badge=${isOrdered ? place : '✓'}
        @click=${toggle}
      >
        ${text(name)}
      </button>`;
    };
    const answer = question.list(this.#answer(), t);
    const clear = { label: t('s-clear'), action: () => this.retry() };
    return html`<div
        class="tiles ${verdict ? (verdict.correct ? 'right' : 'wrong') : ''}"
        role="group"
        aria-labelledby="prompt"
      >
        ${numbers.map(tile)}
      </div>
      <div class="tray screen-only">
        ${status(answer ? t('s-your-answer', { answer }) : t(isOrdered ? 's-tap-order' : 's-tap-cards'))}
        ${answer && !verdict ? button(clear) : nothing}
      </div>`;
  }

  /** The main button comes first, so that it keeps its place and its focus as the others go. */
  #renderButtons() {
    const { t, question, verdict } = this;
    const isFree = question.choices.length === 0;
    const count = this.#picked.length;
    const check = isFree && {
      label: t('check'),
      icon: icons.TICK,
      primary: true,
      enabled: question.goal.picks === 'all' ? count === question.numbers.length : count > 0,
      action: () => this.playAsUser(formatNumbers(this.#answer(), question.base)),
    };
    const buttons = verdict
      ? [(isFree || !verdict.correct) && this.retryButton()]
      : [check, this.hintButton()];
    return buttons.some(Boolean) ? toolbar(...buttons) : nothing;
  }
}

define('digit-strength-puzzle', DigitStrengthPuzzle);

declare global {
  interface HTMLElementTagNameMap {
    'digit-strength-puzzle': DigitStrengthPuzzle;
  }
}
