import { isMessage, type Message, type MessageKey } from './messages.js';
import { redrawAll, registry } from './registry.js';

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
  redrawAll();
}
