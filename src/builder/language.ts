import type { BoardletsError, Params } from '../core/errors.js';
import type { MessageKey } from '../kit/language/messages.js';
import { addBuiltIn, format } from '../kit/language/registry.js';
import { builder as en } from './messages/en.js';
import { builder as ru } from './messages/ru.js';

addBuiltIn({ en, ru });

export type BuilderKey = keyof typeof en;

/** Like the widgets' own `Translate`, with the builder's messages too. */
export type Say = (key: MessageKey | BuilderKey, params?: Params) => string;

export const sayIn =
  (lang = 'en'): Say =>
  (key, params) =>
    format(lang, key, params) ?? key;

/** An error's cause alone, for showing right beside what is wrong. */
export const causeOf = ({ code, params }: BoardletsError, t: Say): string =>
  t(code as MessageKey, params);
