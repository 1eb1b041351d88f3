import { format } from '../kit/language/format.js';
import type { Translate } from '../kit/language/localizer.js';
import type { MessageKey } from '../kit/language/messages.js';
import './messages/en.js';
import './messages/ru.js';

export const sayIn =
  (lang = 'en'): Translate =>
  (key, params) =>
    format(lang, key, params) ?? key;

/**
 * What the builder calls a tag, an option or a value. A message for one tag alone comes before the
 * one that all tags share, and without either it goes by its own name.
 */
export function nameOf(
  what: 'kind' | 'option' | 'value',
  name: string,
  t: Translate,
  tag = '',
): string {
  const keys = [`${what}-${tag}-${name}`, `${what}-${name}`] as MessageKey[];
  const key = keys.find((each) => t(each) !== each);
  return key ? t(key) : name;
}
