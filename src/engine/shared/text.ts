import { problem } from './problems.js';

const CYRILLIC = 'авсекмнортху';
const LATIN = 'abcekmhoptxy';
export const LONGEST_INPUT = 2_000_000;

/** Lower case, plain spaces and dashes, and nothing invisible: what every parser starts from. */
export function tidy(text: unknown): string {
  if (typeof text !== 'string') throw problem('not-text');
  if (text.length > LONGEST_INPUT) throw problem('too-long', { limit: LONGEST_INPUT });
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}|\p{VS}/gu, '')
    .replace(/[\p{Pd}−]+/gu, '-')
    .replace(/[\r\u2028\u2029]/g, '\n')
    .replace(/[^\S\n]+/g, ' ')
    .trim();
}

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
