import type { Goal } from './goal.js';

/** Make `target` moves against perfect attack, and not be blocked by the reply to the last. */
export const survive: Goal = {
  isKnownByTarget: true,
  settleTarget: (given = 3) => given,
  allows: ({ outcome, plies }, { movesLeft }) => outcome !== 'loss' || (plies ?? 0) > 2 * movesLeft,
  isMetBy: ({ plies }, { movesLeft }) => plies === 1 || movesLeft === 1,
};
