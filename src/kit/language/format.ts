import { fill, type Params } from '../../core/errors.js';
import type { Message } from './messages.js';
import { registry } from './registry.js';

const MOST_SUBTAGS = 8;

/** Looks in `pt-br`, then `pt`, then English. */
export function findMessage(lang: string, key: string): { tag: string; message: Message } | null {
  const subtags = lang.trim().toLowerCase().split(/[-_]/, MOST_SUBTAGS);
  const tags = subtags.map((_, index) => subtags.slice(0, subtags.length - index).join('-'));
  for (const tag of [...tags, 'en']) {
    const message = registry.languages.get(tag)?.[key];
    if (message !== undefined) return { tag, message };
  }
  return null;
}

/** A message with its gaps filled, in the right plural form; null if no language has it. */
export function format(lang: string, key: string, params: Params = {}): string | null {
  const found = findMessage(lang, key);
  if (!found) return null;
  const { tag, message } = found;
  if (typeof message === 'string') return fill(message, params);
  const form = new Intl.PluralRules(tag).select(Number(params.count));
  return fill(message[form] ?? message.other, params);
}
