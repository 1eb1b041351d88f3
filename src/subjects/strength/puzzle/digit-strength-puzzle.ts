import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { within } from '../../../core/errors.js';
import { listText, type Option } from '../../../core/options.js';
import type { TaskName } from './generator.js';
import { sumOf } from '../engine/ordering.js';
import { formatNumbers } from '../engine/reading.js';
import { written } from '../engine/strength.js';
import { generateTask, StrengthTask } from './question.js';
import * as icons from '../../../kit/icons.js';
import { PuzzleWidget } from '../../../kit/puzzle/puzzle-widget.js';
import type { TaskSource } from '../../../kit/puzzle/task.js';
import { puzzleStyles } from '../../../kit/puzzle/views.js';
import { theme } from '../../../kit/theme.js';
import { icon, paragraph, sentences, status, text, toolbar } from '../../../kit/views.js';
import { explain, listOf } from './explanation.js';
import { styles } from './styles.js';

/**
 * A question on digit strength: which is stronger, put these in order, or build the strongest total.
 *
 * @tag digit-strength-puzzle
 * @csspart tile - Each number that can be picked.
 */
export class DigitStrengthPuzzle extends PuzzleWidget<StrengthTask> {
  static override styles = [theme, puzzleStyles, styles];

  /** `stronger`, `order` or `build`. */
  @property() task: Option<TaskName>;
  /** The numbers, split by spaces and written in `base`. */
  @property() numbers: Option<readonly (string | number)[]>;
  /** From 2 to 36. */
  @property() base: Option<number>;

  protected readonly generatedOptions = ['numbers'];

  /** The tiles picked so far, by position, in the order of picking. */
  #picked: number[] = [];

  protected taskOptions() {
    const { task, numbers, base } = this;
    const text = Array.isArray(numbers) ? within('numbers', () => listText(numbers)) : numbers;
    return { task, numbers: text, base };
  }

  protected createTask({ recipe, choices }: TaskSource): StrengthTask {
    const options = this.taskOptions();
    return recipe
      ? generateTask(options, recipe.seed, recipe.difficulty)
      : new StrengthTask(options, choices);
  }

  protected startAttempt(): void {
    this.#picked = [];
  }

  protected showChoice(): void {
    // The choices are all there is to see.
  }

  protected answerFreely(move: string): void {
    const { exercise } = this;
    const answer = exercise.read(move);
    this.#picked = [];
    for (const number of answer) {
      this.#picked.push(
        exercise.numbers.findIndex((n, tile) => n === number && !this.#picked.includes(tile)),
      );
    }
    this.conclude({ correct: exercise.isRight(answer), move: exercise.check(move) });
  }

  protected override showSolved(): void {
    this.answerFreely(formatNumbers(this.exercise.solution, this.exercise.base));
  }

  protected hintSteps(): string[] {
    const { t, exercise } = this;
    const { name, base, solution } = exercise;
    const total = written(sumOf(solution), base);
    const last = t('s-hint-answer', { answer: this.solution() });
    if (name === 'build')
      return [t('s-hint-ending', { digit: total.slice(-1) }), t('s-hint-total', { total }), last];
    return [t('s-hint-rule'), t('s-hint-first', { number: written(solution[0], base) }), last];
  }

  protected solution(): string {
    return listOf(this.exercise, this.exercise.solution);
  }

  protected renderContent(): unknown {
    const { t, exercise, verdict } = this;
    const { name, base, numbers, choices } = exercise;
    const question = t(
      name === 'stronger' && numbers.length > 2 ? 's-ask-strongest' : `s-ask-${name}`,
    );
    const shown = (move: string) => listOf(exercise, exercise.read(move));
    const isFree = choices.length === 0;
    return html`${this.renderPrompt(question)}
    ${base === 10 ? nothing : paragraph(t('s-base', { base }))}
    ${
      isFree
        ? this.#renderTiles()
        : this.renderChoices({
            picture: ({ move }) =>
              html`<span class=${name === 'stronger' ? 'number' : ''} translate="no"
                >${text(shown(move))}</span
              >`,
            describe: ({ move }) => shown(move),
          })
    }
    ${this.renderFeedback(({ move, correct }) => explain(exercise, move, correct, t).map(paragraph))}
    ${verdict ? toolbar(this.retryButton()) : toolbar(this.hintButton(), ...(isFree ? this.#tools() : []))}`;
  }

  #answer(): bigint[] {
    return this.#picked.map((tile) => this.exercise.numbers[tile]);
  }

  #renderTiles() {
    const { t, exercise } = this;
    const { name, numbers, base } = exercise;
    const tile = (number: bigint, index: number) => {
      const place = this.#picked.indexOf(index) + 1;
      const toggle = () => {
        this.#picked = place
          ? this.#picked.filter((other) => other !== index)
          : [...this.#picked, index];
        this.verdict = null;
        this.requestUpdate();
      };
      const badge = html`<small class="screen-only" aria-hidden="true"
        >${name === 'order' ? text(place) : icon(icons.TICK)}</small
      >`;
      return html`<button
        class="tile"
        part="tile"
        translate="no"
        aria-pressed=${place > 0}
        @click=${toggle}
      >
        ${text(written(number, base))}${place ? badge : nothing}
      </button>`;
    };
    const answer = listOf(exercise, this.#answer());
    return html`<div class="tiles">${numbers.map(tile)}</div>
      ${status(answer ? sentences(t('answer-here'), answer) : t(name === 'order' ? 's-tap-order' : 's-tap-cards'))}`;
  }

  #tools() {
    const { t, exercise } = this;
    const count = this.#picked.length;
    return [
      { label: t('s-clear'), icon: icons.CROSS, enabled: count > 0, action: () => this.retry() },
      {
        label: t('check'),
        icon: icons.TICK,
        primary: true,
        enabled: exercise.name === 'order' ? count === exercise.numbers.length : count > 0,
        action: () => this.answerFreely(formatNumbers(this.#answer(), exercise.base)),
      },
    ];
  }
}
