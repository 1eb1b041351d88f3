import { format } from '../kit/language/format.js';
import type { Translate } from '../kit/language/localizer.js';
import type { MessageKey } from '../kit/language/messages.js';
import './messages/en.js';
import './messages/ru.js';

export const sayIn =
  (lang = 'en'): Translate =>
  (key, params) =>
    format(lang, key, params) ?? key;

/** What the builder calls a tag, an option or a value. One with no message goes by its own name. */
export function nameOf(what: 'kind' | 'option' | 'value', name: string, t: Translate): string {
  const key = `${what}-${name}` as MessageKey;
  return t(key) === key ? name : t(key);
}
