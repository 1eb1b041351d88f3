import { within } from './errors.js';
import { problem } from './problems.js';
import { tidy } from './text.js';

/** An option as a program or an attribute gives it. Absent or blank means the default. */
export type Option<T = never> = T | (string & {}) | null | undefined;

export const isGiven = <T>(value: T): value is NonNullable<T> =>
  value !== undefined && value !== null && (typeof value !== 'string' || value.trim() !== '');

const asText = (value: unknown) =>
  tidy(typeof value === 'number' || typeof value === 'boolean' ? String(value) : value);

/** One of a fixed set of words; by default the first. */
export function readWord<Word extends string>(
  name: string,
  value: unknown,
  words: readonly Word[],
  fallback = words[0],
): Word {
  if (!isGiven(value)) return fallback;
  return within(name, () => {
    const text = asText(value);
    const word = words.find((candidate) => candidate === text);
    if (word === undefined) throw problem('unknown-value', { text, allowed: words.join(', ') });
    return word;
  });
}

export function readSwitch(name: string, value: unknown, fallback: boolean): boolean {
  if (value === undefined || value === null) return fallback;
  // A bare attribute is blank, and so takes the first word.
  const word = readWord(name, value === name ? '' : value, ['on', 'off', 'true', 'false']);
  return word === 'on' || word === 'true';
}

export function readInteger(
  name: string,
  value: unknown,
  { min, max, fallback }: { min: number; max: number; fallback: number },
): number {
  if (!isGiven(value)) return fallback;
  return within(name, () => {
    const text = asText(value);
    const number = /^\d+$/.test(text) ? Number(text) : NaN;
    if (!(number >= min && number <= max)) throw problem('not-in-range', { text, min, max });
    return number;
  });
}

const LONGEST_SEED = 200;

/** Any short text is a seed, and `7` is the same seed as `"7"`. */
export function readSeed(value: unknown): string {
  return within('seed', () => {
    const seed = isGiven(value) ? asText(value) : '0';
    if (seed.length > LONGEST_SEED) throw problem('too-long', { limit: LONGEST_SEED });
    return seed;
  });
}

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
