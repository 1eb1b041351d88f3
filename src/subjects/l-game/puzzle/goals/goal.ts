import type { GradedMove } from '../../engine/analysis.js';
import type { Evaluation, Outcome } from '../../engine/solver.js';

/** Where an attempt stands before the reader's next move. */
export interface Standing {
  /** The result under best play. */
  readonly outcome: Outcome;
  /** How many of the `target` moves are still to be made, this one included. */
  readonly movesLeft: number;
}

/** What the reader must do in a puzzle without choices. */
export interface Goal {
  /** True if one move settles the attempt. Some move must then be wrong, or there is nothing to find. */
  readonly isOneMove?: boolean;
  /** True if stored progress is filed under the target too. */
  readonly isKnownByTarget?: boolean;
  /** How many moves an attempt may last, given the author's `target` and the result under best play. */
  settleTarget?(given: number | undefined, start: Evaluation): number;
  /** Whether a move keeps the goal within reach. */
  allows(move: GradedMove, standing: Standing): boolean;
  /** Whether a move that it allows ends the attempt. */
  isMetBy(move: GradedMove, standing: Standing): boolean;
}
