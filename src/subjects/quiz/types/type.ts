import type { Question, Translate, WrittenChoice } from '../../../kit/index.js';

export interface Written {
  readonly choices: readonly WrittenChoice[];
  readonly solution?: unknown;
  readonly tolerance?: unknown;
}

/** How one type of question is graded. */
export interface Grading extends Omit<Question, 'position'> {
  /** The hints that follow the author's own. */
  hints?(t: Translate): string[];
}

export interface QuizType {
  /** What the author may give. Anything else is an error, so that nothing is silently ignored. */
  readonly takes: readonly (keyof Written)[];
  /** Throws if the question cannot be graded. */
  read(written: Written): Grading;
}
