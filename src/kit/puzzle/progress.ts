import type { Choice } from '../../core/choices.js';
import { isSameList } from '../../core/options.js';
import { digestOf } from '../../core/random.js';
import type { MessageKey } from '../language/messages.js';
import { choicesOf, type Question } from './question.js';

export const MAX_SCORE = 100;
const HINT_COST = 30;

export interface AttemptRecord {
  readonly correct: boolean;
  /** How far into the hints the reader had gone by then. */
  readonly hints: number;
  /** A choice's label, or every move of a free answer. An old or shortened save may have fewer. */
  readonly answer: readonly string[];
}

/** A reader's work on one question, as plain data. Its owner replaces it, and never changes it. */
export interface ProgressRecord {
  /** The furthest hint that the reader has seen: 1 is the gentlest. */
  readonly hints: number;
  readonly attempts: readonly AttemptRecord[];
  /** Words not yet given as the answer, or the moves of an attempt that is still going on. */
  readonly draft?: string;
}

/** An answer and its verdict. */
export interface Answer {
  readonly correct: boolean;
  /** From the question's position, the computer's replies included. */
  readonly moves: readonly string[];
  readonly choice?: Choice;
  /** Said in place of the verdict, when this is not the reader's own answer. */
  readonly heading?: MessageKey;
}

interface Attempt extends Answer {
  readonly position: object;
  readonly hints: number;
}

export const answerWith = (choice: Choice): Answer => ({
  correct: choice.correct,
  moves: [choice.move],
  choice,
});

export const isSameAnswer = (a: AttemptRecord, b: AttemptRecord): boolean =>
  a.answer.length > 0 && isSameList(a.answer, b.answer);

export const isBlank = ({ hints, attempts, draft }: ProgressRecord): boolean =>
  hints + attempts.length === 0 && !draft;

export const BLANK: ProgressRecord = { hints: 0, attempts: [] };

const keys = new WeakMap<Question, string>();

/** A short name for a puzzle's content, under which its progress is stored. */
export function keyOf(tag: string, question: Question): string {
  const key =
    keys.get(question) ?? digestOf(JSON.stringify([tag, question.identity, question.choices]));
  keys.set(question, key);
  return key;
}

/** The attempts, hints and score that a record stands for, and the record after each next step. */
export class Progress {
  constructor(
    readonly question: Question,
    readonly record = BLANK,
  ) {}

  get attempts(): Attempt[] {
    const { position } = this.question;
    return this.record.attempts.map(({ correct, hints, answer }) => {
      const choice = choicesOf(this.question).find(({ label }) => label === answer[0]);
      return { position, hints, correct, choice, moves: choice ? [choice.move] : answer };
    });
  }

  get solved(): boolean {
    return this.record.attempts.some(({ correct }) => correct);
  }

  get maxScore(): number {
    return this.question.answerType === 'text' ? 0 : MAX_SCORE;
  }

  /** Each hint takes 30 points off, and each wrong answer halves what is left. */
  get score(): number {
    if (!this.solved) return 0;
    const { hints, attempts } = this.record;
    return Math.round(Math.max(0, this.maxScore - HINT_COST * hints) / 2 ** (attempts.length - 1));
  }

  /**
   * A hint costs points only if it goes further than any before it, on any move of any attempt.
   * All are free once the puzzle is solved.
   */
  afterHint(hints: number): ProgressRecord {
    return this.solved || hints <= this.record.hints ? this.record : { ...this.record, hints };
  }

  /** The wrong choice that this hint rules out: one that the reader had not tried before taking it. */
  ruledOutBy(hint: number): Choice | undefined {
    const tried = this.attempts.filter(({ hints }) => hints < hint).map(({ choice }) => choice);
    const wrong = choicesOf(this.question).filter(({ correct }) => !correct);
    // With one wrong choice, ruling it out would be the answer.
    return wrong.length > 1 ? wrong.find((choice) => !tried.includes(choice)) : undefined;
  }

  /** The same answer again is not another attempt, and nor is any answer once it is solved. */
  afterAnswer({ correct, moves, choice }: Answer): ProgressRecord {
    const { hints, attempts } = this.record;
    const latest = { correct, hints, answer: choice ? [choice.label] : moves };
    // Words that are not scored can be rewritten, and the latest stand.
    if (this.maxScore === 0) return { hints, attempts: [latest] };
    const isRepeat = attempts.some((earlier) => isSameAnswer(earlier, latest));
    return this.solved || isRepeat ? this.record : { hints, attempts: [...attempts, latest] };
  }
}
