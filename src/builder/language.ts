import { tagOf } from '../kit/language/language-of.js';
import type { MessageKey } from '../kit/language/messages.js';
import { reworded } from '../kit/language/own-messages.js';
import { translator, type Translate } from '../kit/language/translator.js';
import { isSwitchedOn, type Description } from './description/description.js';
import { wordingOf } from './description/languages.js';
import './messages/en.js';

export const sayIn = (lang = 'en', messages?: string): Translate =>
  reworded(translator(tagOf(lang)), messages);

/** What the readers of an item are told. */
export function sayFor(item: Description, root = item): Translate {
  const { lang, messages } = wordingOf(item, root);
  return sayIn(lang, messages);
}

/** The first of these messages that exists. */
function firstOf(keys: string[], t: Translate): string | undefined {
  const key = (keys as MessageKey[]).find((each) => t(each) !== each);
  return key && t(key);
}

/**
 * What the builder calls a tag, an option or a value. A message for one tag alone comes before the
 * one that all tags share, and without either it goes by its own name.
 */
export const nameOf = (what: 'option' | 'value', name: string, t: Translate, tag = ''): string =>
  firstOf([`${what}-${tag}-${name}`, `${what}-${name}`], t) ?? name;

/** What an option's blank field shows. */
export const exampleOf = (option: string, t: Translate): string =>
  firstOf([`example-${option}`], t) ?? '';

/** A message about an item: that for its tag as a daily puzzle or in its mode, or else for its tag. */
export function sayAbout(what: 'kind' | 'about' | 'invite', item: Description, t: Translate) {
  const use = isSwitchedOn(item, 'daily') ? 'daily' : item.attributes.mode;
  return firstOf([`${what}-${item.tag}-${use ?? ''}`, `${what}-${item.tag}`], t);
}

export const kindOf = (item: Description, t: Translate): string =>
  sayAbout('kind', item, t) ?? item.tag;
