// Takes each file in languages/ to wherever its messages are needed.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { packCyrillic } from './packing.js';
import { englishFor, tables } from './tables.js';

function readLanguage(file) {
  try {
    const tag = file.replace(/\.json$/, '');
    Intl.getCanonicalLocales(tag);
    const text = readFileSync(`languages/${file}`, 'utf8').replace(/^\uFEFF/, '');
    return [tag.toLowerCase(), JSON.parse(text)];
  } catch (cause) {
    throw new Error(`languages/${file} cannot be read: ${cause.message}`, { cause });
  }
}

/** Each language but English, by its tag. */
export const languages = new Map(
  readdirSync('languages')
    .filter((file) => file.endsWith('.json'))
    .map(readLanguage),
);

/** A variety such as `pt-br` comes before its language, so that the first match is the best. */
export const tags = [...languages.keys()].sort((a, b) => b.length - a.length || a.localeCompare(b));

/** The first release had Russian in every bundle and module, so it stays there. */
export const BUILT_IN = ['ru'];

export const forAuthors = tags.filter((tag) => languages.get(tag)['b-title']);

/** What the builder and the embed page know of them. */
export const offered = tags.map((tag) => ({ tag, isBuiltIn: BUILT_IN.includes(tag) }));

/** A language's messages for the keys of an English table. A variety fills its gaps from its language. */
export function translationOf(english, tag) {
  const own = { ...languages.get(tag.split('-')[0]), ...languages.get(tag) };
  return Object.fromEntries(
    Object.keys(english).flatMap((key) => (key in own ? [[key, own[key]]] : [])),
  );
}

/** Leaves out each plural form that is the same as `other`, which then stands in for it. */
const withoutRepeats = (_, message) =>
  message.other === undefined
    ? message
    : Object.fromEntries(
        Object.entries(message).filter(
          ([form, text]) => form === 'other' || text !== message.other,
        ),
      );

function packed(messages) {
  const json = JSON.stringify(messages, withoutRepeats);
  if (!/[а-я]/.test(json) || json.includes('`')) return json;
  const pack = (_, words) => (typeof words === 'string' ? packCyrillic(words) : words);
  return `unpack(${JSON.stringify(JSON.parse(json), pack)})`;
}

const importOf = (names, file) => `import { ${names} } from ${JSON.stringify(resolve(file))};`;
const PACKING = importOf('unpack, withKeysOf', 'scripts/build/packing.js');

/** A plugin that gives each English table in a script its translations into these languages. */
export const carrying = (carried) => ({
  name: 'carrying',
  transform: {
    filter: { id: /[\\/]en[\w-]*\.ts$/ },
    handler(code, id) {
      const { messages: english = {} } = tables.find(({ file }) => resolve(file) === id) ?? {};
      const calls = carried.map((tag) => {
        const own = translationOf(english, tag);
        const texts = Object.values(own);
        if (texts.length === 0) return '';
        // A lone message is smaller than the code that would unpack it.
        if (texts.length === 1) return `addMessages('${tag}', ${JSON.stringify(own)});`;
        const isWhole = texts.length === Object.keys(english).length;
        return `addMessages('${tag}', ${isWhole ? `withKeysOf(() => en, ${packed(texts)})` : packed(own)});`;
      });
      return [code, PACKING, ...calls].join('\n');
    },
  },
});

/** The source of a language's own script, which has all that a reader can be told. */
export const sourceOf = (tag) =>
  `${importOf('addMessages', 'src/kit/language/registry.ts')}${PACKING}
  addMessages('${tag}', ${packed(translationOf(englishFor('reader'), tag))});`;

/** One message in every language, for a page that has no script to choose between them. */
export const inEveryLanguage = (key) =>
  [['en', englishFor('reader')], ...languages]
    .filter(([, messages]) => messages[key])
    .map(
      ([tag, messages]) =>
        `<span lang="${tag}" dir="auto">${messages[key].replace(/[<&]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</span>`,
    )
    .join(' ');
