// A message as the fields in which it is reworded: one, or one for each plural form.
import { range } from '../../core/range.js';
import { isLanguage } from '../../kit/language/about.js';
import { tagOf } from '../../kit/language/language-of.js';
import type { Message } from '../../kit/language/messages.js';

export type Form = Intl.LDMLPluralRule;

export type Texts = Partial<Record<Form, string>>;

export const textsOf = (message?: Message): Texts =>
  typeof message === 'string' ? { other: message } : (message ?? {});

export const gapsIn = (text = ''): string[] => [...new Set(text.match(/\{\w+\}/g))];

/** Every gap that is filled in any of these messages. */
export const gapsOf = (...messages: Message[]): string[] =>
  gapsIn(messages.flatMap((message) => Object.values(textsOf(message))).join());

const COUNTS_TRIED = 200;
const EXAMPLES = 3;

/** A language's plural forms, each with the first few counts that take it. */
export function pluralsIn(lang: string): Map<Form, number[]> {
  const rules = new Intl.PluralRules([isLanguage(lang) ? tagOf(lang) : 'en', 'en']);
  const plurals = new Map<Form, number[]>();
  for (const count of range(COUNTS_TRIED)) {
    const form = rules.select(count + 1);
    plurals.set(form, [...(plurals.get(form) ?? []), count + 1].slice(0, EXAMPLES));
  }
  return plurals;
}

/**
 * The message for what has been typed, or undefined if that is nothing. A form that is left blank
 * keeps its `usual` text, or else borrows that of the last form.
 */
export function messageFrom(
  typed: Texts,
  usual: Texts,
  forms: readonly Form[],
): Message | undefined {
  const given = forms.filter((form) => typed[form]);
  const last = given.at(-1);
  if (!last) return undefined;
  if (forms.length === 1) return typed[last];
  const textOf = (form: Form) =>
    (typed[form] || (usual[form] ?? usual.other ?? typed[last])) as string;
  const texts = Object.fromEntries(forms.map((form) => [form, textOf(form)]));
  return { other: textOf(forms[forms.length - 1]), ...texts };
}
