import { compareSmall } from '../../strength/engine/strength.js';
import type { Match } from './match.js';
import { strongestCapture } from './sums.js';
import { totalWith } from './total.js';

/** A total that a rival could have after its turn, and the cells that it would take for that. */
export interface Reply {
  readonly player: number;
  readonly total: number;
  readonly cells: readonly number[];
}

/**
 * The strongest total that any rival could have, if it were the next to move once the player to move
 * has taken these cells. Null if no rival is left.
 */
export function strongestReply(match: Match, taken: readonly number[]): Reply | null {
  const { territory, player: mover } = match;
  const { base, order } = territory;
  return territory.after(mover, taken, () => {
    let best: Reply | null = null;
    for (const player of order.from(mover).slice(1)) {
      const takeable = territory.takeable(player);
      for (const cells of [[], strongestCapture(match, takeable, player)]) {
        const total = totalWith(match, cells, player);
        if (!best || compareSmall(total, best.total, base) > 0) best = { player, total, cells };
      }
    }
    return best;
  });
}
