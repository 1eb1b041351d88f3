import { strongestFirst } from '../../engine/ordering.js';
import { describeWalk } from '../../wording/walk.js';
import type { Goal } from './goal.js';
import { byTotal, comparingHints, comparingNudge, diagnoseTotal } from './shared.js';

/** Pick the strongest number. */
export const stronger: Goal = {
  picks: 'one',
  solve: (numbers, base) => strongestFirst(numbers, base).slice(0, 1),
  ranker: byTotal,
  diagnose: diagnoseTotal,
  ask: (t, { numbers }) => t(numbers.length > 2 ? 's-ask-strongest' : 's-ask-stronger'),
  hints: comparingHints,
  nudge: comparingNudge,
  reason(t, question, [picked]) {
    // A wrong pick is set against the number just above it, which need not be the answer.
    const order = strongestFirst(question.totalsOnOffer(), question.base);
    const below = Math.max(1, order.indexOf(picked));
    return describeWalk(order[below - 1], order[below], question.base, t);
  },
};
