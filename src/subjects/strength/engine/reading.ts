import { listText } from '../../../core/options.js';
import { latinise, tidy } from '../../../core/text.js';
import { problem } from './reading-problems.js';
import { written } from './strength.js';

export const MOST_DIGITS = 100;
export const MOST_NUMBERS = 12;

const badDigit = (text: string, base: number) =>
  problem('bad-digit', { text, base, last: written(base - 1, base) });

/** Tidying would turn 10² into 102, so raised and lowered digits are refused before it. */
function clean(input: unknown, base: number): string {
  const text = tidy(input);
  const raised = /[²³¹⁰-₉]/.exec(input as string);
  if (raised) throw badDigit(raised[0], base);
  return text;
}

function readDigits(text: string, base: number): bigint {
  if (text.startsWith('-')) throw problem('negative', { text });
  if (/^\w*[./⁄]\w+$/.test(text) && !/^\d{1,3}\.\d{3}$/.test(text))
    throw problem('fraction', { text });
  if (/\w[,. ]+\w/.test(text)) throw problem('ambiguous-number', { text });
  const digits = text.replace(/^\+?0*(?=.)/, '');
  if (digits.length > MOST_DIGITS) throw problem('too-many-digits', { limit: MOST_DIGITS });
  let number = 0n;
  for (const digit of digits) {
    const value = parseInt(latinise(digit), base);
    if (Number.isNaN(value)) throw badDigit(digit.toUpperCase(), base);
    number = number * BigInt(base) + BigInt(value);
  }
  return number;
}

/** Reads a field that holds one number, where digits may be grouped. */
export function parseNumber(input: unknown, base: number): bigint {
  const text = clean(input, base);
  if (text === '') throw problem('no-number');
  // One comma or point may be a decimal sign, but two can only be grouping.
  const inThrees = /^\+?\d{1,3}(([ '’_]\d{3})+|(,\d{3}){2,}|(\.\d{3}){2,})$/;
  const isGrouped = base === 10 ? inThrees.test(text) : /^[^,.]*[^ '’_,.]$/.test(text);
  return readDigits(isGrouped ? text.replace(/[ '’_,.]/g, '') : text, base);
}

/** Reads a list, in which spaces separate the numbers. */
export function parseNumbers(input: unknown, base: number, min: number, max: number): bigint[] {
  const words = clean(listText(input), base)
    .split(/[,;]?\s+|;|,$/)
    .filter(Boolean);
  if (words.length < min || words.length > max)
    throw problem('number-count', { min, max, count: words.length });
  return words.map((word) => readDigits(word, base));
}

export const formatNumbers = (numbers: readonly bigint[], base: number): string =>
  numbers.map((number) => written(number, base)).join(' ');
