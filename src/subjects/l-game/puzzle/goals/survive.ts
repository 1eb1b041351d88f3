import type { Goal } from './goal.js';

/** Make `target` moves against perfect attack, and not be blocked by the reply to the last. */
export const survive: Goal = {
  usesTarget: true,
  allows: ({ outcome, plies }, { movesLeft }) => outcome !== 'loss' || (plies ?? 0) > 2 * movesLeft,
  isMetBy: ({ plies }, { movesLeft }) => plies === 1 || movesLeft === 1,
  ask: (t, count) => t('l-ask-survive', { count }),
  remind: (t, count) => t('l-moves-left', { count }),
  praise: (t, { plies }, count) => (plies === 1 ? null : t('l-why-survived', { count })),
};
