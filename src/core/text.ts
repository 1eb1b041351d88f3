import { problem } from './problems.js';

const CYRILLIC = 'авсекмнортху';
const LATIN = 'abcekmhoptxy';
export const LONGEST_INPUT = 2_000_000;

const MOST_ACCENTS = 1000;
const ACCENTS = new RegExp(`[\\p{M}\\p{Gr_Ext}]{1,${MOST_ACCENTS}}`, 'gu');

function normalised(text: string): string {
  if (text.length > LONGEST_INPUT) throw problem('too-long', { limit: LONGEST_INPUT });
  // Normalising sorts the accents on each letter, which takes quadratic time.
  for (const run of text.match(ACCENTS) ?? []) {
    if (run.length >= MOST_ACCENTS) throw problem('too-long', { limit: MOST_ACCENTS });
  }
  const normal = text.normalize('NFKC');
  // One ligature can stand for eighteen letters.
  if (normal.length > LONGEST_INPUT) throw problem('too-long', { limit: LONGEST_INPUT });
  return normal;
}

function plain(text: unknown): string {
  if (typeof text !== 'string') throw problem('not-text');
  return normalised(text)
    .toLowerCase()
    .replace(/\p{Cf}|\p{VS}/gu, '')
    .replace(/[\p{Pd}−]+/gu, '-')
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
    .replace(/[\r\u2028\u2029]/g, '\n');
}

/** Lower case, plain spaces, dashes and digits, and nothing invisible: what every parser starts from. */
export const tidy = (text: unknown): string =>
  plain(text)
    .replace(/[^\S\n]+/g, ' ')
    .trim();

/** The same for a table, in which every tab counts, even at either end. */
export const tidyKeepingTabs = (text: unknown): string =>
  plain(text).replace(/[^\S\n\t]{2,}|[^\S\n\t ]/g, ' ');

/** Swaps Cyrillic letters for the Latin ones that they look like. */
export const latinise = (text: string): string =>
  text.replace(/[а-я]/g, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter);

const pieces = (text: string, separator: RegExp) =>
  text
    .split(separator)
    .map((piece) => piece.trim())
    .filter(Boolean);

export const splitRows = (text: unknown): string[] => pieces(tidy(text), /[/|\n]/);

export const splitWords = (text: unknown): string[] => pieces(tidy(text), /[\s,;]/);

/** Only commas and semicolons split moves, since editors wrap a long list anywhere. */
export const splitMoves = (text: unknown): string[] => pieces(tidy(text), /[,;]/);
