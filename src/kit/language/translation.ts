import type { Message, MessageKey } from './messages.js';
import { registry } from './registry.js';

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
