import { compareSmall } from '../../strength/engine/strength.js';
import type { Match } from './match.js';

/** Beyond this many takeable cards, searching their sums would hold up the page. */
export const MOST_SUMMED = 200;

/** Every sum that one or more of the cards make, and a way to find cards that make one. */
export function reachableSums(takeable: readonly number[], values: Int32Array) {
  // Bit n of entry i says that some of the first i cards sum to n.
  const reach = [0n];
  takeable.forEach((cell, index) => {
    reach.push(reach[index] | ((reach[index] | 1n) << BigInt(values[cell])));
  });
  const bits = reach[takeable.length].toString(2);
  const sums = [];
  for (let sum = 0; sum < bits.length; sum++)
    if (bits[bits.length - 1 - sum] === '1') sums.push(sum);
  const cellsFor = (sum: number) => {
    const cells = [];
    for (let index = takeable.length - 1; index >= 0 && (sum > 0 || cells.length === 0); index--) {
      if ((reach[index] >> BigInt(sum)) & 1n) continue;
      cells.unshift(takeable[index]);
      sum -= values[takeable[index]];
    }
    return cells;
  };
  return { sums, cellsFor };
}

/** Cards, at least one, that give the player to move the strongest total. */
export function strongestCapture(match: Match, takeable: readonly number[]): number[] {
  const start = match.territory.totals[match.player];
  const { sums, cellsFor } = reachableSums(takeable, match.deal.values);
  return cellsFor(
    sums.reduce((a, b) => (compareSmall(start + b, start + a, match.rules.base) > 0 ? b : a)),
  );
}
