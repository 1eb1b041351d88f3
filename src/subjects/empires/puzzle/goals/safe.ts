import { sentences } from '../../../../kit/views.js';
import { outlookAfter, type Outlook } from '../../engine/outlook.js';
import { FAILS, type Goal } from './goal.js';

const isSafe = ({ stronger }: Outlook) => stronger.length === 0;

/** Make the largest total that no neighbour beats. */
export const safe: Goal = {
  // Safety depends on which cards are taken, so every set of them must be tried.
  mostTakeable: 16,
  rank: (outlook) => (isSafe(outlook) ? outlook.total : FAILS),
  solve(match, takeable) {
    const sums = [0];
    for (const cell of takeable)
      for (const sum of [...sums]) sums.push(sum + match.deal.values[cell]);
    for (const set of [...sums.keys()].slice(1).sort((a, b) => sums[b] - sums[a])) {
      const cells = takeable.filter((_, bit) => set & (1 << bit));
      if (isSafe(outlookAfter(match, cells))) return cells;
    }
    return null;
  },
  ask: ({ words }) => words.t('e-ask-safe'),
  hints: ({ words: { t } }, total) => [t('e-hint-for-safe'), t('e-hint-total', { total })],
  explain: ({ words }, outlook, correct) => [
    words.total(outlook.total),
    sentences(
      ...words.neighbours(outlook),
      isSafe(outlook) && words.t(correct ? 'e-largest-safe' : 'e-larger-safe'),
    ),
  ],
};
