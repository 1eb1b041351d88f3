// The `messages` attribute. Few pages have one, so under the loader a lone puzzle fetches this.
import { attempt, BoardletsError, errorsOf, placed, type Params } from '../../core/errors.js';
import { extras } from '../extras.js';
import { en } from '../messages/en-wording.js';
import { format, RIGHT_TO_LEFT } from './format.js';
import { isMessage, type MessageKey, type Messages } from './messages.js';
import { redrawAll } from './registry.js';
import type { Translate } from './translator.js';

/** The messages in an attribute. Throws if it holds anything else. */
function readMessages(json: string): Messages {
  try {
    const own = JSON.parse(json.trim() || '{}') as Messages;
    if (own.constructor === Object && Object.values(own).every(isMessage)) return own;
  } catch {
    // It is not JSON.
  }
  throw placed('messages', errorsOf(en)('bad-messages'));
}

/** The same, but an attribute that cannot be read counts as empty. Its own widget says what is wrong. */
export function messagesIn(json = ''): Messages {
  const own = attempt(() => readMessages(json));
  return own instanceof BoardletsError ? {} : own;
}

/** Says an author's own messages in place of the usual ones. */
export function reworded(usual: Translate, json?: string): Translate {
  const own = messagesIn(json);
  const [sample] = Object.values(own);
  if (!sample) return usual;
  // They may be in a language that has no others. `Intl` throws on a tag that is not well formed.
  const tag = /^[a-z]{2,3}\b/.exec(usual.locale)?.[0] ?? 'en';
  const say = (key: MessageKey, params?: Params) => {
    const message = own[key];
    return message === undefined ? usual(key, params) : format({ tag, message }, params);
  };
  const dir = RIGHT_TO_LEFT.test(JSON.stringify(sample)) ? 'rtl' : usual.dir;
  return Object.assign(say, usual, { lang: tag, dir });
}

extras.wording ??= { check: readMessages, reworded };
redrawAll();
