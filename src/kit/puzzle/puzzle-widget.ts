import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import type { Choice } from '../../core/choices.js';
import { within } from '../../core/errors.js';
import {
  isGiven,
  optionsKey,
  readSwitch,
  type Difficulty,
  type Option,
} from '../../core/options.js';
import type { Notice } from '../events.js';
import { HINT, RETRY } from '../icons.js';
import { keyOf, MAX_SCORE, Scorecard, type Progress } from './scorecard.js';
import { findChoice, readRecipe, type Task, type TaskSource } from './task.js';
import { renderChoices, renderVerdict, type ChoicesView } from './views.js';
import { text, type ButtonOptions } from '../views.js';
import { Widget } from '../widget.js';

export interface Verdict {
  readonly correct: boolean;
  readonly move: string;
  readonly choice?: Choice;
}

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
 * Choices, hints, grading and scoring, for any puzzle.
 *
 * @fires puzzle-answer - The reader answered.
 * @fires puzzle-complete - The reader found a right answer.
 * @csspart prompt - The question.
 * @csspart choices - The group of choices.
 * @csspart choice - Each choice.
 * @csspart feedback - The verdict and its reason.
 * @csspart hint - The current hint.
 */
export abstract class PuzzleWidget<T extends Task> extends Widget {
  /** Generates a puzzle. The same seed always gives the same one. */
  @property() seed: Option<number>;
  /** `easy`, `medium` or `hard`. With no `seed`, each visit gets a new puzzle. */
  @property() difficulty: Option<Difficulty>;
  /** `off` removes the hint button. */
  @property() hints: Option<boolean>;

  protected exercise!: T;
  protected verdict: Verdict | null = null;
  /** How many steps of the current hint are showing. */
  protected hintStep = 0;

  #setupKey?: string;
  #card = new Scorecard();
  #tried = new Set<Choice>();
  #hintsAllowed = true;

  /** The reader's progress; null while the options are wrong. */
  get state(): PuzzleState | null {
    if (!this.usable()) return null;
    const { solved, attempts, hints, score } = this.#card;
    const choices = this.exercise.choices.map(({ label, move }) => ({ label, move }));
    return Object.freeze({ solved, attempts, hints, score, maxScore: MAX_SCORE, choices });
  }

  /** Answers with a choice's label or with a move. Throws if it is neither. */
  answer(labelOrMove: string): void {
    this.configure();
    if (this.exercise.choices.length === 0) this.answerFreely(labelOrMove);
    else this.#choose(within('answer', () => findChoice(this.exercise, labelOrMove)));
  }

  /** Forgets every answer and hint. */
  reset(): void {
    this.configure();
    this.#forget();
  }

  /** @internal */
  get progress(): { key: string; card: Scorecard } | null {
    if (!this.usable()) return null;
    const { identity, choices } = this.exercise;
    return { key: keyOf([this.localName, identity, choices]), card: this.#card };
  }

  /** @internal */
  get answerKey(): string {
    const right = this.exercise.choices.filter(({ correct }) => correct);
    return right.map(({ label }) => label).join(', ') || this.solution();
  }

  /** @internal */
  restore(progress?: Progress): void {
    this.#forget();
    this.#card = new Scorecard(progress);
    const { choices } = this.exercise;
    this.#tried = new Set(choices.filter(({ label }) => this.#card.mistakes.includes(label)));
    const right = choices.find(({ correct }) => correct);
    // Hints that have been paid for stay in view.
    if (!this.#card.solved) this.hintStep = this.#card.hints;
    else if (right) {
      this.#tried.add(right);
      this.#choose(right);
    } else this.showSolved?.();
  }

  /** @internal */
  revisitMistake(): void {
    const choice = this.exercise.choices.find(({ label }) => label === this.#card.mistakes[0]);
    if (choice) this.#choose(choice);
  }

  /** The options that define the puzzle: changing one starts it again. */
  protected abstract taskOptions(): Record<string, unknown>;

  /** The options that a generated puzzle fills in for itself. */
  protected abstract readonly generatedOptions: readonly string[];

  protected abstract createTask(source: TaskSource): T;

  /** Clears the board for another attempt. */
  protected abstract startAttempt(): void;

  protected abstract showChoice(choice: Choice): void;

  /** Takes an answer where there are no choices, and calls `conclude` once it is decided. */
  protected abstract answerFreely(move: string): void;

  /** The hints for now, gentlest first. Among choices only the first is used. */
  protected abstract hintSteps(): string[];

  /** A right answer where there are no choices, for a printed key. */
  protected abstract solution(): string;

  /** Shows a right answer where there are no choices, when a solved puzzle is resumed. */
  protected showSolved?(): void;

  protected override updated(): void {
    super.updated();
    // The set may come from another bundle, or may not be defined yet.
    (this.closest('puzzle-set') as Partial<Widget> | null)?.requestUpdate?.();
  }

  protected override configure(): void {
    this.#hintsAllowed = readSwitch('hints', this.hints, true);
    const choices = this.prose.find('puzzle-choice').map((element) => ({
      move: element.move ?? element.getAttribute('move'),
      correct: element.correct ?? element.getAttribute('correct'),
    }));
    const setupKey = optionsKey([
      ...Object.values(this.taskOptions()),
      this.seed,
      this.difficulty,
      ...choices.flatMap(({ move, correct }) => [move, correct]),
    ]);
    if (setupKey === this.#setupKey) return;
    const options = this.taskOptions();
    const given = this.generatedOptions.find((name) => isGiven(options[name]));
    const recipe = readRecipe(this, given ?? (choices.length > 0 ? 'puzzle-choice' : null));
    this.exercise = this.createTask({ recipe, choices });
    this.#setupKey = setupKey;
    this.#forget();
  }

  protected conclude(verdict: Verdict, ...earlier: Notice[]): void {
    const { correct, move, choice } = verdict;
    const card = this.#card;
    const notices = [...earlier];
    this.verdict = verdict;
    if (choice) this.#tried.add(choice);
    // Once it is solved, the reader may look at other answers for free.
    if (!card.solved) {
      card.record(correct, choice?.label ?? move);
      const { attempts } = card;
      notices.push(['puzzle-answer', { correct, move, choice: choice?.label ?? null, attempts }]);
      if (correct) notices.push(['puzzle-complete', { score: card.score, maxScore: MAX_SCORE }]);
    }
    this.requestUpdate();
    this.events.emit(...notices);
  }

  protected retry(): void {
    this.verdict = null;
    this.startAttempt();
    this.requestUpdate();
  }

  protected hintButton(enabled = true): ButtonOptions | false {
    const action = () => {
      this.hintStep++;
      if (!this.#card.solved) this.#card.hints++;
      this.requestUpdate();
    };
    return (
      this.#hintsAllowed && {
        label: this.t(this.hintStep > 0 ? 'next-hint' : 'hint'),
        icon: HINT,
        enabled: enabled && (this.hintStep === 0 || this.hintStep < this.#hints().length),
        action,
      }
    );
  }

  protected retryButton(): ButtonOptions {
    return { label: this.t('retry'), icon: RETRY, action: () => this.retry() };
  }

  protected renderPrompt(fallback: string): unknown {
    const prompt = this.prose.find('puzzle-prompt').at(0);
    return html`<div class="prompt" part="prompt">
      ${prompt ? this.prose.show(prompt) : text(fallback)}
    </div>`;
  }

  protected renderChoices(view: Pick<ChoicesView, 'picture' | 'describe'>): unknown {
    const choose = (choice: Choice) => {
      this.#choose(choice);
      // On a phone the verdict may fall below the screen. The reader's own press asks to see it.
      void this.updateComplete.then(() =>
        this.renderRoot.querySelector('[part=feedback]')?.scrollIntoView({ block: 'nearest' }),
      );
    };
    const { choices } = this.exercise;
    const current = this.verdict?.choice;
    return renderChoices({ ...view, choices, tried: this.#tried, current, choose }, this.t);
  }

  /** The verdict with its reason and the author's feedback; before an answer, the hints so far. */
  protected renderFeedback(explain: (verdict: Verdict) => unknown): unknown {
    const { verdict } = this;
    let content: unknown = nothing;
    if (verdict) {
      const index = verdict.choice ? this.exercise.choices.indexOf(verdict.choice) : Infinity;
      const written = this.prose.find('puzzle-choice').at(index);
      const feedback = written?.hasChildNodes() ? this.prose.show(written) : nothing;
      content = renderVerdict(verdict.correct, html`${explain(verdict)}${feedback}`, this.t);
    } else if (this.hintStep > 0) {
      const shown = this.#hints().slice(0, this.hintStep);
      content = html`<div class="notice" part="hint">
        ${shown.map((hint) => html`<p>${text(hint)}</p>`)}
      </div>`;
    }
    const blank = html`<p class="blank print-only">${text(this.t('answer-here'))}</p>`;
    return html`<div class="screen-only" aria-live="polite">${content}</div>
      ${this.exercise.choices.length > 0 ? nothing : blank}`;
  }

  #hints(): string[] {
    const steps = this.hintSteps();
    const right = this.exercise.choices.find((choice) => choice.correct);
    if (!right) return steps;
    const wrong = this.exercise.choices.filter((choice) => !choice.correct);
    const ruledOut = wrong.find((choice) => !this.#tried.has(choice)) ?? wrong[0];
    return [
      steps[0],
      ...(wrong.length > 1 ? [this.t('hint-not', { label: ruledOut.label })] : []),
      this.t('hint-answer', { label: right.label }),
    ];
  }

  #choose(choice: Choice): void {
    const repeated = this.#tried.has(choice);
    const verdict = { correct: choice.correct, move: choice.move, choice };
    this.showChoice(choice);
    // A second look at the same choice is not another attempt.
    if (repeated) this.verdict = verdict;
    else this.conclude(verdict);
    this.requestUpdate();
  }

  #forget(): void {
    this.#card = new Scorecard();
    this.#tried.clear();
    this.hintStep = 0;
    this.retry();
  }
}
