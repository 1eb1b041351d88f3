import { strongestFirst, sumOf } from '../../engine/ordering.js';
import { written } from '../../engine/strength.js';
import { diagnoseChoice } from '../misconceptions.js';
import type { Goal, Numbers } from './goal.js';

/** Rates an answer by where its total stands among these. */
export function byTotal(totals: Numbers, base: number): (answer: Numbers) => number {
  const ranking = strongestFirst(totals, base);
  return (answer) => -ranking.indexOf(sumOf(answer));
}

export const diagnoseTotal: Goal['diagnose'] = (answer, question) => {
  const { numbers, base } = question;
  if (answer.length === numbers.length) return ['larger'];
  const totals = question.totalsOnOffer();
  // An author may overrule the strongest, and then no misconception led to it.
  if (strongestFirst(totals, base)[0] === sumOf(answer)) return [];
  return diagnoseChoice(sumOf(answer), totals, base);
};

export const comparingHints: Goal['hints'] = (t, { best, base }) => [
  t('s-hint-rule'),
  t('s-hint-first', { number: written(best[0], base) }),
];

/** The likeliest misconception, or else the rule. Neither applies where the author overrules strength. */
export const comparingNudge: Goal['nudge'] = (t, question, answer) => {
  if (question.isOverruled(answer, false)) return '';
  const misconception = question.diagnose(answer).at(0);
  return t(misconception ? `s-mistake-${misconception}` : 's-hint-rule');
};
