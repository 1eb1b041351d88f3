import { attempt, within } from './errors.js';
import { problem } from './problems.js';
import { LONGEST_INPUT, tidy } from './text.js';

/** An option as a program or an attribute gives it. Absent or blank means the default. */
export type Option<T = never> = T | (string & {}) | null | undefined;

export const isGiven = <T>(value: T): value is NonNullable<T> =>
  value !== undefined && value !== null && (typeof value !== 'string' || value.trim() !== '');

const isScalar = (value: unknown): value is string | number | bigint | boolean =>
  ['string', 'number', 'bigint', 'boolean'].includes(typeof value);

/** What a property's value would be as an attribute. */
export function scalarText(value: unknown): string {
  if (!isScalar(value)) throw problem('not-text');
  return String(value);
}

/** The same for an option that also takes an array of words. */
export function listText(value: unknown): string {
  if (!Array.isArray(value)) return scalarText(value);
  if (value.length > LONGEST_INPUT) throw problem('too-long', { limit: LONGEST_INPUT });
  return [...(value as unknown[])].map((item) => scalarText(item ?? '')).join(' ');
}

/**
 * Options in a form that `isSameList` can compare, whatever a page has put in them. An attribute's
 * `"3"` and a property's `3` come out the same, as do two equal arrays.
 */
export const comparable = (values: readonly unknown[]): unknown[] =>
  values.map((value) =>
    value === undefined || value === null ? null : attempt(() => listText(value)),
  );

export const isSameList = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((value, index) => value === b[index]);

const asText = (value: unknown) => tidy(scalarText(value));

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

/** A seed as a save keeps it: tidy, unless tidying it again would make it another seed. */
export function seedToKeep(value: unknown): string {
  const seed = readSeed(value);
  return readSeed(seed) === seed ? seed : scalarText(value);
}

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The generators of every puzzle that has no seed, and of whatever the builder generates. */
export const LATEST_EDITION = '2';
export const EDITIONS = ['1', LATEST_EDITION];
