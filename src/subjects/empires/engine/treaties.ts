import { readInteger } from '../../../core/options.js';
import { problem } from './problems.js';

/** Each member's share, by player number, in turn order. */
export type Treaty = ReadonlyMap<number, number>;

/** By player number. */
type Totals = Int32Array | readonly number[];

export const LARGEST_SHARE = 10_000;

export const treatyOf = (shares: Iterable<readonly [number, number]>): Treaty =>
  new Map([...shares].sort((a, b) => a[0] - b[0]));

/** Reads the tidy text that follows the word `treaty`. */
export function parseTreaty(text: string, playerNumber: (name: string) => number): Treaty {
  const shares = new Map<number, number>();
  for (const term of text
    .trim()
    .replace(/\s?=\s?/g, '=')
    .split(/[\s,;]+/)) {
    const match = /^([^=]+)=([^=]+)$/.exec(term);
    if (!match) throw problem('bad-treaty');
    const [, name, share] = match;
    const player = playerNumber(name);
    if (shares.has(player)) throw problem('repeated-player', { player: name });
    shares.set(player, readInteger(name, share, { min: 0, max: LARGEST_SHARE, fallback: 0 }));
  }
  if (shares.size < 2 || ![...shares.values()].some(Boolean)) throw problem('bad-treaty');
  return treatyOf(shares);
}

export const formatTreaty = (treaty: Treaty, names: readonly string[]): string =>
  ['treaty', ...[...treaty].map(([player, share]) => `${names[player]}=${share}`)].join(' ');

const overlaps = (a: Treaty, b: Treaty) => [...a.keys()].some((player) => b.has(player));

/** A player whom a new treaty would leave behind, if there is one. */
export const abandonedBy = (treaty: Treaty, current: readonly Treaty[]): number | undefined =>
  current
    .filter((old) => overlaps(old, treaty))
    .flatMap((old) => [...old.keys()])
    .find((player) => !treaty.has(player));

export const withTreaty = (current: readonly Treaty[], treaty: Treaty): Treaty[] => [
  ...current.filter((old) => !overlaps(old, treaty)),
  treaty,
];

/** A player and their allies. */
export const sideOf = (player: number, treaties: readonly Treaty[]): number[] => [
  ...(treaties.find((treaty) => treaty.has(player))?.keys() ?? [player]),
];

/** The different sides that these players are on, starting with the first player's. */
export function sidesOf(players: readonly number[], treaties: readonly Treaty[]): number[][] {
  const sides = players.map((player) => sideOf(player, treaties));
  return [...new Map(sides.map((side) => [side[0], side])).values()];
}

export const pooled = (players: Iterable<number>, totals: Totals): number =>
  [...players].reduce((sum, player) => sum + totals[player], 0);

/** Each player's score: treaties divide their pool by largest remainder, then by turn order. */
export function scoresOf(totals: Totals, treaties: readonly Treaty[]): number[] {
  const scores = [...totals];
  for (const treaty of treaties) {
    const pool = pooled(treaty.keys(), totals);
    const parts = [...treaty.values()].reduce((a, b) => a + b);
    const claims = [...treaty].map(([player, share]) => {
      scores[player] = Math.floor((pool * share) / parts);
      return { player, remainder: (pool * share) % parts };
    });
    const spare = pool - pooled(treaty.keys(), scores);
    claims.sort((a, b) => b.remainder - a.remainder);
    for (const { player } of claims.slice(0, spare)) scores[player]++;
  }
  return scores;
}

/** For each player, the total of their whole side. */
export function sideTotals(totals: Totals, treaties: readonly Treaty[]): number[] {
  const result = [...totals];
  for (const treaty of treaties) {
    const pool = pooled(treaty.keys(), totals);
    for (const player of treaty.keys()) result[player] = pool;
  }
  return result;
}
