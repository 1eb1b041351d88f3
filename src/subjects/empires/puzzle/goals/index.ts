import { compareSmall, strengthOfSmall } from '../../../strength/engine/strength.js';
import type { Match } from '../../engine/match.js';
import { outlookAfter } from '../../engine/outlook.js';
import { problem } from '../problems.js';

export const GOALS = ['strongest', 'safe', 'total'] as const;
export type Goal = (typeof GOALS)[number];

/** Safety depends on which cards are taken, so every set must be tried; a total does not. */
const MOST_TAKEABLE = { strongest: 200, safe: 16, total: 200 };

export const FAILS = -1;

/** How well a capture meets a goal: higher is better, and FAILS does not meet it at all. */
export function rankCapture(
  match: Match,
  goal: Goal,
  target: number,
  cells: readonly number[],
): number {
  const { total, stronger } = outlookAfter(match, cells);
  if (goal === 'strongest') return strengthOfSmall(total, match.rules.base);
  return (goal === 'safe' ? stronger.length === 0 : total === target) ? total : FAILS;
}

function largestSafe(match: Match, takeable: readonly number[]): number[] | null {
  const { values } = match.deal;
  const sums = [0];
  for (const cell of takeable) for (const sum of [...sums]) sums.push(sum + values[cell]);
  for (const set of [...sums.keys()].slice(1).sort((a, b) => sums[b] - sums[a])) {
    const cells = takeable.filter((_, bit) => set & (1 << bit));
    if (rankCapture(match, 'safe', 0, cells) !== FAILS) return cells;
  }
  return null;
}

/** Every sum that one or more of the cards make, and a way to find cards that make one. */
function reachableSums(takeable: readonly number[], values: Int32Array) {
  // Bit n of entry i says that some of the first i cards sum to n.
  const reach = [0n];
  for (const [index, cell] of takeable.entries()) {
    reach.push(reach[index] | ((reach[index] | 1n) << BigInt(values[cell])));
  }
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

/** One capture that meets the goal as well as any can; null if none does. */
export function solve(match: Match, goal: Goal, target: number): number[] | null {
  const { territory, player, deal, rules } = match;
  const takeable = territory.takeable(player);
  const limit = MOST_TAKEABLE[goal];
  if (takeable.length > limit)
    throw problem('too-many-takeable', { count: takeable.length, limit });
  if (takeable.length === 0) return null;
  if (goal === 'safe') return largestSafe(match, takeable);
  const start = territory.totals[player];
  const { sums, cellsFor } = reachableSums(takeable, deal.values);
  if (goal === 'total') return sums.includes(target - start) ? cellsFor(target - start) : null;
  return cellsFor(
    sums.reduce((a, b) => (compareSmall(start + b, start + a, rules.base) > 0 ? b : a)),
  );
}
