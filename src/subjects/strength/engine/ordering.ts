import { mirrored } from './strength.js';

export const largestFirst = (numbers: readonly bigint[]): bigint[] =>
  [...numbers].sort((a, b) => Number(b - a));

/** Writing a long number out is slow, so each gets its key once. Keys sort as a dictionary does. */
export const highestKeyFirst = (
  numbers: readonly bigint[],
  keyOf: (n: bigint) => string,
): bigint[] =>
  numbers
    .map((number) => ({ number, key: keyOf(number) }))
    .sort((a, b) => Number(b.key > a.key) - Number(b.key < a.key))
    .map(({ number }) => number);

export const strongestFirst = (numbers: readonly bigint[], base: number): bigint[] =>
  highestKeyFirst(numbers, (number) => mirrored(number, base));

export const sumOf = (numbers: readonly bigint[]): bigint => numbers.reduce((a, b) => a + b, 0n);

/** Each total that one or more of the cards make, with the first set of cards found to make it. */
export function totalsOf(cards: readonly bigint[]): Map<bigint, bigint[]> {
  const totals = new Map<bigint, bigint[]>();
  for (const card of cards) {
    for (const [total, used] of [[0n, []] as const, ...totals]) {
      if (!totals.has(total + card)) totals.set(total + card, [...used, card]);
    }
  }
  return totals;
}
