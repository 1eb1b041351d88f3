// The built languages, and what can be wrong with a language's file, short of its meaning.
import { readdirSync, readFileSync } from 'node:fs';

/** Every language but English. */
export const TAGS = readdirSync('languages').map((file) => file.replace('.json', '').toLowerCase());

export const messagesOf = (tag) => JSON.parse(readFileSync(`dist/messages/${tag}.json`, 'utf8'));

const textsOf = (message) => (typeof message === 'string' ? { other: message } : message);
const gapsIn = (text) => new Set(text.match(/\{\w+\}/g));
const keysIn = (text) => text.match(/\[[^\]]+\]/g)?.length ?? 0;

/** English names the player by the notation's word, which is English too. Others give the letter. */
const OTHER_GAPS = { 'l-size': ['{count}', '{symbol}'] };

/** The counts up to 200 that take each plural form. */
function countsByForm(lang) {
  const rules = new Intl.PluralRules(lang);
  const counts = {};
  for (let count = 0; count <= 200; count++) (counts[rules.select(count)] ??= []).push(count);
  return counts;
}

function* faultsInMessage(lang, key, message, english) {
  const [texts, originals] = [textsOf(message), textsOf(english)];
  if (typeof texts?.other !== 'string') return yield 'is neither text nor forms with “other”';
  const known = new Set(OTHER_GAPS[key] ?? gapsIn(Object.values(originals).join()));
  const counts = countsByForm(lang);
  if (typeof message !== 'string') {
    if (!known.has('{count}')) yield 'has plural forms, but no {count} to choose between them';
    for (const form of Object.keys(counts)) if (!texts[form]) yield `lacks the form “${form}”`;
  }
  const { pluralCategories } = new Intl.PluralRules(lang).resolvedOptions();
  for (const [form, text] of Object.entries(texts)) {
    if (!pluralCategories.includes(form)) yield `has the form “${form}”, which is never used`;
    if (text.trim() === '') yield 'is blank';
    const gaps = gapsIn(text);
    for (const gap of gaps) if (!known.has(gap)) yield `has the unknown gap ${gap}`;
    // A form that serves only one number may spell it out, and English shows what else it can spare.
    const isForOne = form !== 'other' && counts[form]?.filter(Boolean).length <= 1;
    const spared = (gap) =>
      (isForOne && gap === '{count}') ||
      (form === 'one' && originals.one?.includes(gap) === false && isForOne);
    for (const gap of known) if (!gaps.has(gap) && !spared(gap)) yield `lacks ${gap} in “${form}”`;
    if (keysIn(text) !== keysIn(originals.other)) yield 'does not have the same [keys] as English';
  }
}

/** A sentence for each fault. Every key of `english` is required, and no other is allowed. */
export function faultsIn(lang, messages, english) {
  const keys = new Set([...Object.keys(english), ...Object.keys(messages)]);
  return [...keys].flatMap((key) => {
    if (!(key in english)) return `${key} is not a message`;
    if (!(key in messages)) return `${key} is missing`;
    return [...faultsInMessage(lang, key, messages[key], english[key])].map(
      (fault) => `${key} ${fault}`,
    );
  });
}
