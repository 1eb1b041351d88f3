import type { Params } from '../../core/errors.js';
import { extras } from '../extras.js';
import { findMessage, format, RIGHT_TO_LEFT } from './format.js';
import { inherited, languageOf } from './language-of.js';
import type { MessageKey } from './messages.js';

/** Gives a message in the reader's language, with its gaps filled. */
export interface Translate {
  (key: MessageKey, params?: Params): string;
  /** @internal The page's language, whose way of writing numbers is followed. */
  readonly locale: string;
  /** @internal The language really shown: English, if the page's own has no translation. */
  readonly lang: string;
  /** @internal The way that it runs. */
  readonly dir: 'ltr' | 'rtl';
}

/** A message that no language has is given as its key. */
export function translator(locale: string): Translate {
  const say = (key: MessageKey, params?: Params) =>
    format(findMessage(locale, key) ?? { tag: '', message: key }, params);
  return Object.assign(say, {
    locale,
    lang: findMessage(locale, 'hint')?.tag ?? 'en',
    dir: RIGHT_TO_LEFT.test(say('hint')) ? 'rtl' : 'ltr',
  } as const);
}

/** What an element says, by the nearest `lang` and the nearest `messages`. */
export function translatorFor(element: Element): Translate {
  const usual = translator(languageOf(element));
  return extras.wording?.reworded(usual, inherited(element, 'messages')) ?? usual;
}
