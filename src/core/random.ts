/** Returns numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/**
 * FNV-1a hashes the seed and mulberry32 makes the numbers.
 * Published seeds depend on this exact sequence: it must never change.
 */
export function seededRandom(seed: string): Random {
  let state = 0x811c9dc5;
  for (let i = 0; i < seed.length; i++) state = Math.imul(state ^ seed.charCodeAt(i), 0x01000193);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** A short hash of some text. Stored progress and published links depend on it. */
export const digestOf = (text: string): string => (seededRandom(text)() * 2 ** 32).toString(36);

export const freshSeed = (): string => Math.random().toString(36).slice(2, 10);

export const pick = <T>(items: readonly T[], random: Random): T =>
  items[Math.floor(random() * items.length)];

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}
