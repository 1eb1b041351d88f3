// What a page of ours needs to know about a language, given its tag.
import { isWithin, tagOf } from './language-of.js';
import type { MessageKey } from './messages.js';
import { registry } from './registry.js';

/** The languages in this page that have a message, and so can show the part that it belongs to. */
export const languagesWith = (key: MessageKey): string[] =>
  [...registry.languages].flatMap(([tag, messages]) => (messages[key] ? tag : []));

/** The first of the languages `asked` for that is among those, or else English. */
export const firstWith = (key: MessageKey, ...asked: string[]): string =>
  asked.map(tagOf).find((lang) => languagesWith(key).some((tag) => isWithin(lang, tag))) ?? 'en';

/** True for a well-formed tag, such as `it` or `pt-BR`. */
export function isLanguage(lang: string): boolean {
  try {
    return /^[a-z]{2,3}\b/.test(Intl.getCanonicalLocales(tagOf(lang))[0]);
  } catch {
    return false;
  }
}

/** What a language is called in another, or else in itself, as a menu has it. */
export function nameOfLanguage(lang: string, inLang = lang): string {
  if (!isLanguage(lang)) return lang;
  const name = new Intl.DisplayNames(tagOf(inLang), { type: 'language' }).of(tagOf(lang)) ?? lang;
  return inLang === lang ? name.charAt(0).toUpperCase() + name.slice(1) : name;
}

const RIGHT_TO_LEFT_SCRIPTS = ['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Rohg', 'Syrc', 'Thaa'];

/** The way that an author's prose runs in a language, whether or not we have messages in it. */
export function directionOf(lang: string): 'ltr' | 'rtl' {
  const script = isLanguage(lang) && new Intl.Locale(tagOf(lang)).maximize().script;
  return RIGHT_TO_LEFT_SCRIPTS.includes(script || '') ? 'rtl' : 'ltr';
}
