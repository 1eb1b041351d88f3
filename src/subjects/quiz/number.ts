import { numberIn, tidy, type Translate } from '../../kit/index.js';
import { problem } from './problems.js';

/** Beyond this, two different numbers could be read as the same one. */
const MOST_DIGITS = 15;
const LONGEST = 100;

export interface TypedNumber {
  readonly value: number;
  /** With a decimal point and no grouping. */
  readonly text: string;
}

/** True if the reader's language writes decimals with a comma. */
export const usesComma = (t: Translate): boolean => numberIn(0.5, t).includes(',');

export const swapSigns = (text: string): string =>
  text.replace(/[.,]/g, (sign) => (sign === '.' ? ',' : '.'));

/** `spell` turns the reader's way of writing numbers into the English one, and back again. */
function readDecimal(term: string, whole: string, spell: (text: string) => string): string {
  const typed = spell(term);
  // A thousand to one reader, and a little over one to another.
  if (/^[1-9]\d{0,2},\d{3}$/.test(typed)) {
    const decimal = spell(`${Number(typed.replace(',', '.'))}`);
    throw problem('two-readings', { text: term, decimal, whole: typed.replace(',', '') });
  }
  const isGrouped = /^[1-9]\d{0,2}(( \d{3})+([.,]\d+)?|(,\d{3}){2,}|(,\d{3})+\.\d+)$/.test(typed);
  const digits = isGrouped ? typed.replace(typed.includes(' ') ? / /g : /,/g, '') : typed;
  const [, units = '', decimals = ''] = /^(\d*)(?:[.,](\d+))?$/.exec(digits) ?? [];
  if (!units && !decimals) throw problem('not-a-number', { text: whole });
  const [front, back] = [units.replace(/^0+/, ''), decimals.replace(/0+$/, '')];
  if (front.length + back.length > MOST_DIGITS)
    throw problem('too-precise', { limit: MOST_DIGITS });
  return (front || '0') + (back && `.${back}`);
}

/**
 * Reads a whole number, a decimal with a point or a comma, or a fraction. It never guesses: three
 * digits are taken for decimals only after the sign that the reader's language has for them.
 */
export function readNumber(input: unknown, hasComma = false): TypedNumber {
  // Arabic and Chinese keyboards have points of their own.
  const typed = tidy(typeof input === 'number' ? String(input) : input).replace(
    /[٫。]/g,
    hasComma ? ',' : '.',
  );
  if (typed === '') throw problem('no-answer');
  const text = String(input).trim();
  // Tidying would turn 10² into 102, and 1½ into 11⁄2.
  if (/\p{No}/u.test(text) || typed.length > LONGEST) throw problem('not-a-number', { text });
  const terms = typed.replace(/^[+-]/, '').split('/');
  const digits = terms.map((term) => readDecimal(term.trim(), text, hasComma ? swapSigns : String));
  const size = Number(digits[0]) / Number(digits.at(1) ?? 1);
  if (digits.length > 2 || !Number.isFinite(size)) throw problem('not-a-number', { text });
  const sign = typed.startsWith('-') && size > 0 ? '-' : '';
  return { value: sign ? -size : size, text: sign + digits.join('/') };
}
