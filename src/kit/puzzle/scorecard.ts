import { digestOf } from '../../core/random.js';

export const MAX_SCORE = 100;
const HINT_COST = 30;
const MISTAKES_KEPT = 5;

/** A scorecard as it is stored. */
export type Progress = readonly [
  attempts: number,
  hints: number,
  solved: boolean,
  ...mistakes: string[],
];

/** A reader's record on one puzzle. It stops counting once the puzzle is solved. */
export class Scorecard {
  attempts: number;
  hints: number;
  solved: boolean;
  /** The first few wrong answers, as labels or moves. */
  mistakes: string[];

  constructor(progress: Progress = [0, 0, false]) {
    [this.attempts, this.hints, this.solved, ...this.mistakes] = progress;
  }

  /** Each hint takes 30 points off, and each wrong answer halves what is left. */
  get score(): number {
    if (!this.solved) return 0;
    return Math.round(Math.max(0, MAX_SCORE - HINT_COST * this.hints) / 2 ** (this.attempts - 1));
  }

  get progress(): Progress {
    return [this.attempts, this.hints, this.solved, ...this.mistakes];
  }

  record(correct: boolean, answer: string): void {
    this.attempts++;
    this.solved = correct;
    if (!correct && this.mistakes.length < MISTAKES_KEPT) this.mistakes.push(answer);
  }
}

/** A short name for a puzzle's content, under which its progress is stored. */
export const keyOf = (identity: unknown): string => digestOf(JSON.stringify(identity));

/** What a set needs of a puzzle. The two may come from different bundles. */
export interface Tracked {
  /** Null while the puzzle's options are wrong. */
  readonly progress: { key: string; card: Scorecard } | null;
  readonly answerKey: string;
  restore(progress?: Progress): void;
  revisitMistake(): void;
}
