import type { BoardletsError, Params } from '../engine/shared/errors.js';
import type { MessageKey } from '../locales/messages.js';
import { addBuiltIn, format } from '../ui/language/registry.js';
import { builder as en } from './locales/en.js';
import { builder as ru } from './locales/ru.js';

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
