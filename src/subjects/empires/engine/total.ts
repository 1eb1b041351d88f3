import type { Match } from './match.js';

/** What a player's total would be after taking these cells. */
export function totalWith(match: Match, cells: readonly number[], player = match.player): number {
  const { totals, values } = match.territory;
  return cells.reduce((total, cell) => total + values[cell], totals[player]);
}
