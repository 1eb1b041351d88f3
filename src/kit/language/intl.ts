// Numbers and lists, as the reader's language writes them.
import '../messages/en-numbers.js';
import type { Translate } from './translator.js';

/** The part of a page's `lang` that `Intl` is sure to accept. */
const WELL_FORMED = /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?\b/;

/** Numbers follow the page even where the words are in English, and have the boards' digits, 0 to 9. */
const localesOf = (t: Translate) => [`${WELL_FORMED.exec(t.locale)?.[0] ?? 'en'}-u-nu-latn`, 'en'];

/** The sign before a number's decimals. */
export const decimalPointOf = (t: Translate): string =>
  t('decimal-point', { point: (0.5).toLocaleString(localesOf(t)).charAt(1) });

/** A number with the reader's decimal sign. Its digits are never grouped, since they are often the subject. */
export const numberIn = (number: number | string, t: Translate): string =>
  `${number}`.replaceAll('.', decimalPointOf(t));

export const percentIn = (fraction: number, t: Translate): string =>
  fraction
    .toLocaleString(localesOf(t), { style: 'percent', maximumFractionDigits: 1 })
    .replace(/[.,]/, decimalPointOf(t));

/** Keeps a sum or an answer in its own order among words that run from right to left. A message does this for its own gaps. */
export const setApart = (words: string, t: Translate): string =>
  t.dir === 'rtl' ? `\u2068${words}\u2069` : words;

/** Items joined by "and". A `narrow` list is a bare row of them, where the language allows that. */
export const listIn = (
  items: readonly string[],
  t: Translate,
  style: 'long' | 'narrow' = 'long',
): string =>
  // Our English is British, which has no comma before the last item.
  new Intl.ListFormat([t.lang === 'en' ? 'en-GB' : t.lang, 'en'], { style }).format(items);
