import { strongestFirst, sumOf, totalsOf } from '../../engine/ordering.js';
import { written } from '../../engine/strength.js';
import { fractionText } from '../../wording/fraction.js';
import type { Goal } from './goal.js';
import { byTotal, diagnoseTotal } from './shared.js';

/** Pick the cards that add up to the strongest total. */
export const build: Goal = {
  picks: 'some',
  settle: (answer, cards) => [...answer].sort((a, b) => cards.indexOf(a) - cards.indexOf(b)),
  solve(cards, base) {
    const totals = totalsOf(cards);
    return totals.get(strongestFirst([...totals.keys()], base)[0]) ?? [];
  },
  ranker: (cards, base) => byTotal([...totalsOf(cards).keys()], base),
  diagnose: diagnoseTotal,
  ask: (t) => t('s-ask-build'),
  hints(t, { best, base }) {
    const total = written(sumOf(best), base);
    return [t('s-hint-ending', { digit: total.slice(-1) }), t('s-hint-total', { total })];
  },
  // The reason speaks only of the reader's own total.
  nudge: (t, question, answer) => build.reason(t, question, answer, false),
  reason(t, question, answer, correct) {
    const { base } = question;
    const best = question.choices.length > 0 ? 's-best-choice' : 's-best-total';
    const standing = correct ? best : 's-weaker-total';
    return t(question.isOverruled(answer, correct) ? 's-total' : standing, {
      sum: question.withTotal(answer, t),
      strength: fractionText(sumOf(answer), base, t),
    });
  },
};
