import { tidy } from '../../kit/index.js';
import { problem } from './problems.js';

/** Beyond this, two different numbers could be read as the same one. */
const MOST_DIGITS = 15;
const LONGEST = 100;

export interface TypedNumber {
  readonly value: number;
  /** With a decimal point and no grouping. */
  readonly text: string;
}

function readDecimal(typed: string, whole: string): string {
  // A thousand to an English reader, and a little over one to most others.
  if (/^[1-9]\d{0,2},\d{3}$/.test(typed)) {
    const [decimal, grouped] = [Number(typed.replace(',', '.')), typed.replace(',', '')];
    throw problem('two-readings', { text: typed, decimal, whole: grouped });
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

/** Reads a whole number, a decimal with a point or a comma, or a fraction. It never guesses. */
export function readNumber(input: unknown): TypedNumber {
  const typed = tidy(typeof input === 'number' ? String(input) : input);
  if (typed === '') throw problem('no-answer');
  const text = String(input).trim();
  // Tidying would turn 10² into 102, and 1½ into 11⁄2.
  if (/\p{No}/u.test(text) || typed.length > LONGEST) throw problem('not-a-number', { text });
  const terms = typed.replace(/^[+-]/, '').split('/');
  const digits = terms.map((term) => readDecimal(term.trim(), text));
  const size = Number(digits[0]) / Number(digits.at(1) ?? 1);
  if (digits.length > 2 || !Number.isFinite(size)) throw problem('not-a-number', { text });
  const sign = typed.startsWith('-') && size > 0 ? '-' : '';
  return { value: sign ? -size : size, text: sign + digits.join('/') };
}
