import { errorsOf } from '../../../../core/errors.js';
import { extras } from '../../../../kit/extras.js';
import { sentences } from '../../../../kit/views.js';
import { compareSmall } from '../../../strength/engine/strength.js';
import type { Match } from '../../engine/match.js';
import type { Outlook } from '../../engine/outlook.js';
import { strongestReply } from '../../engine/replies.js';
import { totalWith } from '../../engine/total.js';
import { FAILS, type Facts } from '../goals/goal.js';
import { problems } from './en.js';
import { drawDenial } from './generator.js';

/** Each rival's whole border is searched after every capture. */
const MOST_CELLS = 144;

/** The rivals' strongest reply once `cells` are taken, if it beats `total`. */
function threatTo(total: number, cells: readonly number[], match: Match) {
  const reply = strongestReply(match, cells);
  return reply && compareSmall(reply.total, total, match.rules.base) > 0 ? reply : null;
}

/** A rival that is stronger as soon as `cells` are taken. */
function leaderAfter(cells: readonly number[], { territory, player: reader }: Match) {
  const { totals, base, order } = territory;
  return territory.after(reader, cells, () => {
    const isAhead = (rival: number) => compareSmall(totals[rival], totals[reader], base) > 0;
    const player = order.from(reader).find(isAhead);
    return player !== undefined && { player, total: totals[player], cells: [] };
  });
}

/** What a rival could do after taking `cells`, or after a pass, that would beat `total`. */
function describeThreat({ words }: Facts, { total, cells }: Pick<Outlook, 'total' | 'cells'>) {
  const { match } = words;
  // A rival that needs no card is named first, since its best move may be to take the reader's.
  const threat = (cells.length > 0 && leaderAfter(cells, match)) || threatTo(total, cells, match);
  if (!threat) return '';
  const key = cells.length === 0 ? 'e-denied' : threat.cells.length > 0 ? 'e-reply' : 'e-ahead';
  return words.t(key, {
    player: words.player(threat.player),
    cells: words.cells(threat.cells),
    total: words.number(threat.total),
  });
}

/** Make a total that no rival could beat on its next turn, by taking what it would need for that. */
extras.denial = {
  draw: drawDenial,
  mostTakeable: 10,
  check({ deal, rules }) {
    if (rules.hidden || deal.values.length > MOST_CELLS)
      throw errorsOf(problems)('no-denial', { limit: MOST_CELLS });
  },
  rank: ({ total, cells }, match) => (threatTo(total, cells, match) ? FAILS : 0),
  solve(match, takeable) {
    for (let set = 1; set < 2 ** takeable.length; set++) {
      const cells = takeable.filter((_, bit) => set & (1 << bit));
      if (!threatTo(totalWith(match, cells), cells, match)) return cells;
    }
    return null;
  },
  ask: ({ words }) => words.t('e-ask-denial'),
  hints: ({ words: { t } }, total) => [t('e-hint-for-denial'), t('e-hint-total', { total })],
  fault: describeThreat,
  explain: (facts, outlook, correct) => [
    facts.words.total(outlook.total),
    correct
      ? sentences(facts.words.t('e-unbeaten'), describeThreat(facts, { ...outlook, cells: [] }))
      : describeThreat(facts, outlook),
  ],
};
