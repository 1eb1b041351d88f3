import { fill, type Params } from '../../core/errors.js';
import type { Message } from './messages.js';
import { registry } from './registry.js';

const MOST_SUBTAGS = 8;

/** The letters of Hebrew, Arabic and their neighbours. */
export const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

interface Found {
  readonly tag: string;
  readonly message: Message;
}

/** Looks in `pt-br`, then `pt`, then English. */
export function findMessage(lang: string, key: string): Found | null {
  const subtags = lang.split('-', MOST_SUBTAGS);
  const tags = subtags.map((_, index) => subtags.slice(0, subtags.length - index).join('-'));
  for (const tag of [...tags, 'en']) {
    const message = registry.languages.get(tag)?.[key];
    if (message !== undefined) return { tag, message };
  }
  return null;
}

/** A message with its gaps filled, in the right plural form. */
export function format({ tag, message }: Found, params: Params = {}): string {
  const words =
    typeof message === 'string'
      ? message
      : (message[new Intl.PluralRules(tag).select(Number(params.count))] ?? message.other);
  // Each gap is set apart, so that a sum or a move keeps its own direction.
  const apart = RIGHT_TO_LEFT.test(words) ? words.replace(/\{\w+\}/g, '\u2068$&\u2069') : words;
  return fill(apart, params);
}
