import { strongestFirst } from '../../engine/ordering.js';
import { problem } from '../../engine/reading-problems.js';
import { fractionText } from '../../wording/fraction.js';
import { describeWalk } from '../../wording/walk.js';
import { diagnoseOrder, firstInversion } from '../misconceptions.js';
import type { Goal } from './goal.js';
import { comparingHints, comparingNudge } from './shared.js';

/** Put all the numbers in order, strongest first. */
export const order: Goal = {
  picks: 'all',
  settle(answer, numbers) {
    if (answer.length < numbers.length) throw problem('use-every-number');
    return answer;
  },
  solve: strongestFirst,
  ranker: (_, base) => (answer) => Number(!firstInversion(answer, base)),
  diagnose: (answer, { base }) => diagnoseOrder(answer, base),
  ask: (t) => t('s-ask-order'),
  hints: comparingHints,
  nudge: comparingNudge,
  reason(t, { base }, answer) {
    const pair = firstInversion(answer, base);
    if (pair) return describeWalk(pair[1], pair[0], base, t);
    return answer.map((number) => fractionText(number, base, t)).join(' > ');
  },
};
