import type { Goal } from './goal.js';

/** Make one move that keeps the best outcome available. */
export const best: Goal = {
  isOneMove: true,
  allows: (move, { outcome }) => move.outcome === outcome,
  isMetBy: () => true,
};
