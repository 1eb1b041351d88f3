import { movesIn } from '../../engine/analysis.js';
import type { Goal } from './goal.js';

/** Play on to a win against perfect defence, within `target` moves if there is one. */
export const win: Goal = {
  // A target that cannot be met is left out, so that the puzzle still works.
  settleTarget: (given = Infinity, { plies }) => (given < movesIn(plies ?? 0) ? Infinity : given),
  allows: ({ outcome, plies }, { movesLeft }) =>
    outcome === 'win' && movesIn(plies ?? 0) <= movesLeft,
  isMetBy: ({ plies }) => plies === 1,
};
