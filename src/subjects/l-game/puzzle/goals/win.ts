import type { Goal } from './goal.js';

/** Play on to a win against perfect defence. */
export const win: Goal = {
  allows: ({ outcome }) => outcome === 'win',
  isMetBy: ({ plies }) => plies === 1,
  ask: (t) => t('l-ask-win'),
};
