import type { Match } from '../engine/match.js';
import type { Treaty } from '../engine/treaties.js';

/** One move, and what it cost others. */
export interface Deed {
  readonly player: number;
  readonly treaty?: Treaty;
  readonly captures: readonly { cell: number; from: number }[];
  /** The cells that it took from the reader. */
  readonly losses: readonly number[];
  /** A pass with nothing to take. */
  readonly forced: boolean;
}

/** What has happened since the reader's last turn, oldest first; at the least, the last move. */
export function recapOf({ record, index }: Match, reader?: number): Deed[] {
  const deeds: Deed[] = [];
  for (let at = index - 1; at >= record.earliest; at--) {
    const { player, forced } = record.at(at);
    const treaty = record.treaties.get(at);
    // Signing a treaty uses no turn.
    const isEnd = reader === undefined || (player === reader && !treaty);
    if (isEnd && deeds.length > 0) break;
    const captures = record.captures(at);
    const losses = captures.filter(({ from }) => from === reader).map(({ cell }) => cell);
    deeds.push({ player, treaty, captures, losses, forced });
    if (isEnd) break;
  }
  return deeds.reverse();
}
