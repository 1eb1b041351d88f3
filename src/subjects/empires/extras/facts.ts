import { ranked } from '../../../core/ranking.js';
import { listIn } from '../../../kit/language/intl.js';
import { range } from '../../../core/range.js';
import { strengthOfSmall } from '../../strength/engine/strength.js';
import type { EmpiresGame } from '../engine/game.js';
import type { Move } from '../engine/moves.js';
import type { Neighbour, Outlook } from '../engine/outlook.js';
import { MOST_SUMMED, reachableSums } from '../engine/sums.js';
import { totalWith } from '../engine/total.js';
import type { Wording } from '../table/wording.js';

const MOST_TOTALS = 6;

/** Runs `look` in the position from which the last move was played. */
export function beforeLastMove<T>(game: EmpiresGame, look: (move: Move) => T): T {
  game.undo();
  try {
    return look(game.match.moveAt(game.index));
  } finally {
    game.redo();
  }
}

/** The totals that the player to move can have, by taking cards or by passing. */
export function describeReach(words: Wording): string {
  const { t, match } = words;
  const { territory, player, deal, rules } = match;
  const takeable = territory.takeable(player);
  if (takeable.length > MOST_SUMMED) return '';
  const start = territory.totals[player];
  const { has } = reachableSums(takeable, deal.values);
  const most = totalWith(match, takeable) - start;
  const totals = range(most + 1).flatMap((sum) => (sum === 0 || has(sum) ? start + sum : []));
  const strongest = ranked(totals, (total) => strengthOfSmall(total, rules.base));
  const list = (some: number[]) =>
    listIn(
      some.map((total) => words.number(total)),
      t,
    );
  if (totals.length <= MOST_TOTALS) return t('e-reach-all', { totals: list(strongest) });
  return t('e-reach', {
    count: totals.length,
    lowest: words.number(start),
    highest: words.number(start + most),
    totals: list(strongest.slice(0, 3)),
  });
}

/** Who could attack the player to move after a capture. */
export function describeThreats({ total, stronger }: Outlook, words: Wording): string {
  const name = (rival: Neighbour) => `${words.player(rival.player)} (${words.number(rival.total)})`;
  const params = { total: words.number(total), players: words.list(stronger, name) };
  return words.t(stronger.length > 0 ? 'e-then-threats' : 'e-then-safe', params);
}
