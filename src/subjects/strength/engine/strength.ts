import { readInteger, type Option } from '../../../core/options.js';
import { problem } from './problems.js';

export type Whole = number | bigint;

export const readBase = (base: Option<number>): number =>
  readInteger('base', base, { min: 2, max: 36, fallback: 10 });

function checked(n: Whole): Whole {
  // An object may refuse to be turned into text.
  if (Object(n) === n) throw problem('not-whole', { text: typeof n });
  const isWhole = typeof n === 'bigint' || Number.isInteger(n);
  if (!isWhole || n < 0) throw problem('not-whole', { text: String(n) });
  if (typeof n === 'number' && !Number.isSafeInteger(n)) throw problem('not-exact', { text: n });
  return n;
}

/** A number as it is written in a base. */
export const written = (n: Whole, base: number): string => BigInt(n).toString(base).toUpperCase();

/** The digits from the last to the first. */
export const mirrored = (n: Whole, base: number): string =>
  written(n, base).split('').reverse().join('');

/** Where two numbers first differ, going from the last digit, which is place 1. */
export interface Difference {
  readonly place: number;
  readonly digits: readonly [string, string];
}

export function decidingDigit(a: Whole, b: Whole, base: number): Difference | null {
  const [first, second] = [mirrored(a, base), mirrored(b, base)];
  for (let index = 0; index < Math.max(first.length, second.length); index++) {
    const digits = [first.at(index) ?? '0', second.at(index) ?? '0'] as const;
    if (digits[0] !== digits[1]) return { place: index + 1, digits };
  }
  return null;
}

/** `compareStrength` without its checks, for the game's inner loops. */
export function compareSmall(a: number, b: number, base: number): number {
  while (a !== b) {
    const [lastOfA, lastOfB] = [a % base, b % base];
    if (lastOfA !== lastOfB) return lastOfA - lastOfB;
    a = (a - lastOfA) / base;
    b = (b - lastOfB) / base;
  }
  return 0;
}

/** `strength` without its checks. Dividing only once keeps 129 at exactly 0.921. */
export function strengthOfSmall(n: number, base: number): number {
  let reversed = 0;
  let scale = 1;
  for (; n > 0; n = Math.floor(n / base)) {
    reversed = reversed * base + (n % base);
    scale *= base;
  }
  return reversed / scale;
}

/** Positive if `a` is the stronger, negative if `b` is, and 0 only if they are equal. */
export function compareStrength(a: Whole, b: Whole, base?: number): number {
  const difference = decidingDigit(checked(a), checked(b), readBase(base));
  if (!difference) return 0;
  return difference.digits[0] > difference.digits[1] ? 1 : -1;
}

/** The digits mirrored behind the point, to a float's precision. Compare with `compareStrength`. */
export function strength(n: Whole, base?: number): number {
  const radix = readBase(base);
  const digits = mirrored(checked(n), radix);
  const significant = digits.replace(/^0+/, '').slice(0, 64);
  const places = digits.search(/[^0]/) + significant.length;
  return significant ? parseInt(significant, radix) / radix ** places : 0;
}
