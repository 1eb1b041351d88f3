import { problem as sharedProblem } from '../../../../core/problems.js';
import { gradeAll, merit, type GradedMove } from '../../engine/analysis.js';
import { problem } from '../../engine/problems.js';
import type { Position, Rules } from '../../engine/rules.js';
import { lookUp } from '../../engine/solver.js';

export const GOALS = ['best', 'win', 'survive'] as const;
export type Goal = (typeof GOALS)[number];

/** 1 for a win, 0 for a draw and -1 for a loss, however long it takes. */
export const outcomeRank = (graded: GradedMove): number => Math.sign(merit(graded));

/** The moves that keep a goal within reach. `movesLeft` is for `survive`, and counts this move. */
export function movesToward(
  goal: Goal,
  position: Position,
  rules: Rules,
  movesLeft: number,
): GradedMove[] {
  const wanted = goal === 'best' ? lookUp(position, rules).outcome : 'win';
  return gradeAll(position, rules).filter(({ outcome, plies }) =>
    goal === 'survive' ? outcome !== 'loss' || (plies ?? 0) > 2 * movesLeft : outcome === wanted,
  );
}

/** Throws if a reader could not reach the goal, or could not miss it. */
export function checkGoal(goal: Goal, position: Position, rules: Rules, target: number): void {
  const moves = gradeAll(position, rules);
  const good = movesToward(goal, position, rules, target);
  if (good.length === 0) throw problem('goal-out-of-reach');
  if (goal === 'best' && good.length === moves.length) throw sharedProblem('all-equal');
}
