import type { Translate } from '../../../../kit/language/translator.js';
import type { Misconception } from '../misconceptions.js';
import type { StrengthQuestion } from '../question.js';

export type Numbers = readonly bigint[];

/** What the reader must do with a puzzle's numbers. The `task` option names one. */
export interface Goal {
  /** An answer is one of the numbers, all of them in order, or any of them added up. */
  readonly picks: 'one' | 'all' | 'some';
  /** The canonical form of an answer, where there are several. Throws if it is incomplete. */
  settle?(answer: Numbers, numbers: Numbers): Numbers;
  /** One right answer. */
  solve(numbers: Numbers, base: number): Numbers;
  /** Gives a function that rates answers; higher is better. */
  ranker(numbers: Numbers, base: number): (answer: Numbers) => number;
  /** The misconceptions that would lead to a wrong answer. */
  diagnose(answer: Numbers, question: StrengthQuestion): Misconception[];
  ask(t: Translate, question: StrengthQuestion): string;
  /** The hints before the last, which gives the answer. */
  hints(t: Translate, question: StrengthQuestion): string[];
  /** One short reason why an answer is wrong, which leaves the right one still to be found. */
  nudge(t: Translate, question: StrengthQuestion, answer: Numbers): string;
  /** Why an answer is right or wrong, in full. */
  reason(t: Translate, question: StrengthQuestion, answer: Numbers, correct: boolean): string;
}
