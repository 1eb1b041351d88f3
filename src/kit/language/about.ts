// What a page of ours needs to know about a language, given its tag.
import { tagOf } from './language-of.js';

/** True for a well-formed tag, such as `it` or `pt-BR`. */
export function isLanguage(lang: string): boolean {
  try {
    return /^[a-z]{2,3}\b/.test(Intl.getCanonicalLocales(tagOf(lang))[0]);
  } catch {
    return false;
  }
}

/** What a language is called in itself, for a menu. */
export function nameOfLanguage(lang: string): string {
  if (!isLanguage(lang)) return lang;
  const tag = tagOf(lang);
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

const RIGHT_TO_LEFT_SCRIPTS = ['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Rohg', 'Syrc', 'Thaa'];

/** The way that an author's prose runs in a language, whether or not we have messages in it. */
export function directionOf(lang: string): 'ltr' | 'rtl' {
  const script = isLanguage(lang) && new Intl.Locale(tagOf(lang)).maximize().script;
  return RIGHT_TO_LEFT_SCRIPTS.includes(script || '') ? 'rtl' : 'ltr';
}
