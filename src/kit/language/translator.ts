import { attempt, type Params } from '../../core/errors.js';
import { findMessage, format, RIGHT_TO_LEFT } from './format.js';
import type { MessageKey, Messages } from './messages.js';
import { readMessages } from './own-messages.js';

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

/** `messages` is the text of an author's attribute, which is left out if it cannot be read. */
export function translator(locale: string, messages = ''): Translate {
  const read = attempt(() => readMessages(messages));
  const own = (read instanceof Error ? undefined : read) as Messages | undefined;
  const say = (key: MessageKey, params?: Params) => format(locale, key, params, own) ?? key;
  // An author's own messages may be in a language that has no others.
  const [sample = 'hint'] = Object.keys(own ?? {}) as MessageKey[];
  return Object.assign(say, {
    locale,
    lang: findMessage(locale, sample, own)?.tag ?? 'en',
    dir: RIGHT_TO_LEFT.test(say('hint') + say(sample)) ? 'rtl' : 'ltr',
  } as const);
}
