import { fill, type Params } from '../../core/errors.js';
import type { Message, Messages } from './messages.js';
import { registry } from './registry.js';

const MOST_SUBTAGS = 8;

/** The letters of Hebrew, Arabic and their neighbours. */
export const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

/** Looks in an author's `own` messages, then in `pt-br`, then `pt`, then English. */
export function findMessage(
  lang: string,
  key: string,
  own?: Messages,
): { tag: string; message: Message } | null {
  const subtags = lang.split('-', MOST_SUBTAGS);
  // `Intl` throws on a tag that is not well formed.
  if (own?.[key] !== undefined)
    return { tag: /^[a-z]{2,3}$/.test(subtags[0]) ? subtags[0] : 'en', message: own[key] };
  const tags = subtags.map((_, index) => subtags.slice(0, subtags.length - index).join('-'));
  for (const tag of [...tags, 'en']) {
    const message = registry.languages.get(tag)?.[key];
    if (message !== undefined) return { tag, message };
  }
  return null;
}

/** A message with its gaps filled, in the right plural form; null if no language has it. */
export function format(
  lang: string,
  key: string,
  params: Params = {},
  own?: Messages,
): string | null {
  const found = findMessage(lang, key, own);
  if (!found) return null;
  const { tag, message } = found;
  const words =
    typeof message === 'string'
      ? message
      : (message[new Intl.PluralRules(tag).select(Number(params.count))] ?? message.other);
  // Each gap is set apart, so that a sum or a move keeps its own direction.
  return fill(
    RIGHT_TO_LEFT.test(words) ? words.replace(/\{\w+\}/g, '\u2068$&\u2069') : words,
    params,
  );
}
