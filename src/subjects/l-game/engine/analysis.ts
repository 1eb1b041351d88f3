import { highest, ranked } from '../../../core/ranking.js';
import type { Cells } from './board.js';
import {
  after,
  legalMoves,
  legalPlacements,
  type Move,
  type Position,
  type Rules,
} from './rules.js';
import { lookUp, type Evaluation } from './solver.js';

/** A move with its result for the player who makes it; `plies` counts the move itself. */
export interface GradedMove extends Evaluation {
  readonly move: Move;
}

/** Readers count the winner's own moves, not plies. */
export const movesIn = (plies: number): number => Math.ceil(plies / 2);

const REVERSE = { win: 'loss', loss: 'win', draw: 'draw' } as const;

export function grade(position: Position, move: Move, rules: Rules): GradedMove {
  const { outcome, plies } = lookUp(after(position, move), rules);
  return { move, outcome: REVERSE[outcome], plies: plies === null ? null : plies + 1 };
}

export const gradeAll = (position: Position, rules: Rules): GradedMove[] =>
  legalMoves(position, rules).map((move) => grade(position, move, rules));

/** Positive for a win, 0 for a draw, negative for a loss. Quick wins and slow losses rank higher. */
export const merit = ({ outcome, plies }: Evaluation): number =>
  plies === null ? 0 : (outcome === 'win' ? 1 : -1) * (1000 - plies);

/** 1 for a win, 0 for a draw and -1 for a loss, however long it takes. */
export const outcomeRank = (graded: Evaluation): number => Math.sign(merit(graded));

const bestMoves = (position: Position, rules: Rules): GradedMove[] =>
  highest(gradeAll(position, rules), merit);

/** How many placements a move leaves to the opponent. */
export const roomAfter = (position: Position, move: Move): number =>
  legalPlacements(after(position, move)).length;

/**
 * The plainest of the best moves: it leaves the least room, and the discs alone if it can. One that
 * keeps the L where the reader has `placed` it comes first.
 */
export const modelMove = (
  position: Position,
  rules: Rules,
  placed?: Cells | null,
): GradedMove | undefined =>
  ranked(bestMoves(position, rules), ({ move }) =>
    move.piece === placed
      ? 1 - Math.sign(move.from)
      : -1 - 2 * roomAfter(position, move) - Math.sign(move.from),
  ).at(0);
