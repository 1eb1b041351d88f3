import { fill, type Params } from '../../core/errors.js';
import type { Message, MessageKey, Messages } from './messages.js';

interface Registry {
  readonly languages: Map<string, Messages>;
  readonly listeners: Set<() => void>;
}

// Kept on the global object, so that every bundle on a page shares it.
const home = globalThis as Record<symbol, Registry | undefined>;
export const registry = (home[Symbol.for('boardlets.translations')] ??= {
  languages: new Map<string, Messages>(),
  listeners: new Set<() => void>(),
});

const isMessage = (message: unknown) =>
  typeof message === 'string' ||
  typeof (message as { other?: unknown } | null | undefined)?.other === 'string';

/** Adds a language, or changes some of its messages. Whatever is missing is shown in English. */
export function registerTranslation(
  lang: string,
  messages: Partial<Record<MessageKey, Message>>,
): void {
  const tag = new Intl.Locale(lang).baseName.toLowerCase();
  for (const [key, message] of Object.entries(messages)) {
    if (!isMessage(message)) {
      throw new TypeError(`Message “${key}” must be text, or plural forms that include “other”`);
    }
  }
  registry.languages.set(tag, { ...registry.languages.get(tag), ...messages });
  for (const notify of registry.listeners) notify();
}

/** Adds our own messages beneath any that the page has registered. */
export function addBuiltIn(languages: Record<string, Messages>): void {
  for (const [tag, messages] of Object.entries(languages)) {
    registry.languages.set(tag, { ...messages, ...registry.languages.get(tag) });
  }
}

const MOST_SUBTAGS = 8;

/** Looks in `pt-br`, then `pt`, then English. */
export function findMessage(lang: string, key: string): { tag: string; message: Message } | null {
  const subtags = lang.toLowerCase().split(/[-_]/, MOST_SUBTAGS);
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
