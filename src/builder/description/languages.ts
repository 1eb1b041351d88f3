// The languages that a description is in, and the scripts that hold them.
import type { Attributes } from '../../kit/editor/editor.js';
import { directionOf } from '../../kit/language/about.js';
import { isWithin, tagOf } from '../../kit/language/language-of.js';
import { addScript } from '../add-script.js';
import { itemsOf, type Description } from './description.js';

export interface Language {
  readonly tag: string;
  /** It is in every bundle, and needs no script of its own. */
  readonly isBuiltIn: boolean;
}

let shipped: readonly Language[] = [];
let folder = '';

/** A page says which languages the build has, and where `messages/` is if not beside the page. */
export function offerLanguages(languages: readonly Language[], home = ''): void {
  [shipped, folder] = [languages, home];
}

export const shippedTags = (): string[] => ['en', ...shipped.map(({ tag }) => tag).sort()];

export const shippedFor = (lang = ''): Language | undefined =>
  shipped.find(({ tag }) => isWithin(tagOf(lang), tag));

const fileOf = ({ tag }: Language) => `messages/${tag}.min.js`;

function scriptFor(lang?: string): string[] {
  const language = shippedFor(lang);
  return language && !language.isBuiltIn ? [fileOf(language)] : [];
}

/** What a bundle needs beside it to speak a description's languages. */
export const languageScriptsOf = (root: Description): string[] => [
  ...new Set([root, ...itemsOf(root)].flatMap(({ attributes }) => scriptFor(attributes.lang))),
];

const loading = new Map<string, Promise<unknown>>();

function load(file: string): Promise<unknown> {
  const request =
    loading.get(file) ?? addScript(folder + file).then((hasRun) => hasRun || loading.delete(file));
  loading.set(file, request);
  return request;
}

/** Brings a language into this page. If it fails to load, English stands in, and the next call tries again. */
export const loadLanguage = (lang?: string): Promise<unknown> =>
  Promise.all(scriptFor(lang).map(load));

/** The same, but even for a language that is built in, of which each script has only its own share. */
export function loadWholeLanguage(lang: string): Promise<unknown> | undefined {
  const language = shippedFor(lang);
  return language && load(fileOf(language));
}

export const loadLanguagesOf = (root: Description): Promise<unknown> =>
  Promise.all(languageScriptsOf(root).map(load));

/** The attributes that decide an item's words. What it lacks, it takes from the lesson around it. */
export const wordingOf = (item: Description, root = item): Attributes => ({
  lang: item.attributes.lang ?? root.attributes.lang,
  messages: item.attributes.messages ?? root.attributes.messages,
});

/** The `dir` that a page or a snippet needs around it, if any. */
export const proseDirectionOf = ({ attributes }: Description): string | undefined =>
  directionOf(attributes.lang ?? '') === 'rtl' ? 'rtl' : undefined;
