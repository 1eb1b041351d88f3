import { attempt } from '../../core/errors.js';
import { readSwitch } from '../../core/options.js';
import { freshSeed } from '../../core/random.js';
import { isRecord } from '../../core/save.js';
import type { Attributes, Item } from '../../kit/editor/editor.js';
import { plainText, type Words } from '../../kit/editor/words.js';
import { optionsOf, type DeclaredOption } from '../../kit/options.js';
import { roleOf } from '../../kit/tags.js';
import { problem } from './problems.js';
import { checkWords, oneLine, shortened } from './words.js';

/**
 * A widget as plain data, from which every export is made. A set may also hold an `h2`, or a `p`,
 * which stands for any run of paragraphs and lists.
 */
export interface Description extends Item {
  /** A set's title. */
  title?: string;
  /** What a set holds. */
  items?: Description[];
}

export const isText = (tag: string): boolean => tag === 'p' || tag === 'h2';

/** True for the tag of a widget whose script this page has loaded. */
export const isWidget = (tag: string): boolean => Boolean(customElements.get(tag) && roleOf(tag));
export const isPuzzle = (tag: string): boolean => roleOf(tag) === 'puzzle';
export const isBoard = (tag: string): boolean => roleOf(tag) === 'board';
export const partTagOf = (tag: string): string => (isPuzzle(tag) ? 'puzzle-choice' : 'move-note');

/** What a tag's own class declares, and the language that any tag may have. */
export function optionsFor(tag: string): DeclaredOption[] {
  const element = customElements.get(tag);
  const lang = { name: 'lang', attribute: 'lang', live: true };
  return [...(element ? optionsOf(element) : []), lang];
}

/** A board may also have an `id`, by which the prose refers to it. */
export const attributesOf = (tag: string): string[] => [
  ...optionsFor(tag).map(({ attribute }) => attribute),
  ...(isBoard(tag) ? ['id'] : []),
];

/** A board's id, which it is given when it first needs one. */
export const idOf = ({ attributes }: Item): string => (attributes.id ??= `board-${freshSeed()}`);

export const itemsOf = (root: Description): Description[] => root.items ?? [root];

/** An item's question or text, and that of each choice or note. */
export const proseOf = ({ prompt = '', parts = [] }: Item): Words[] => [
  prompt,
  ...parts.map(({ text }) => text),
];

/** The widgets within an element, in the page's order. */
export const widgetsIn = (root: ParentNode): Element[] =>
  [...root.querySelectorAll('*')].filter(({ localName }) => isWidget(localName));

export const entriesOf = (attributes: Attributes): [string, string][] =>
  Object.entries(attributes).filter((entry): entry is [string, string] => entry[1] !== undefined);

/** True if a switch that is usually off, such as `daily`, has been turned on. */
export const isSwitchedOn = ({ attributes }: Item, name: string): boolean =>
  attempt(() => readSwitch(name, attributes[name], false)) === true;

/** True if a set stores its pupils' progress in their browser. */
export const keepsProgress = (set: Item): boolean =>
  set.attributes.persist !== undefined || isSwitchedOn(set, 'hand-in');

/** Any lesson has worksheets and practice. */
export const usesClassroom = (item: Description): boolean =>
  item.items !== undefined || isSwitchedOn(item, 'present');

/** True if written moves have marks or variations. */
export const hasCommentary = (moves = ''): boolean => /[(!?]/.test(moves);

export const MOST_ITEMS = 100;
export const MOST_PARTS = 500;

function checkText(text: unknown): string {
  if (typeof text !== 'string') throw problem('bad-description');
  return text;
}

function checkAttributes(attributes: unknown, tag: string): Attributes {
  if (!isRecord(attributes)) throw problem('bad-description');
  const known = attributesOf(tag);
  const unknown = Object.keys(attributes).find((name) => !known.includes(name));
  if (unknown !== undefined) throw problem('unknown-attribute', { tag, text: unknown });
  return Object.fromEntries(
    Object.entries(attributes).map(([name, value]) => [name, checkText(value)]),
  );
}

function checkList<T>(
  list: unknown,
  limit: number,
  check: (item: Record<string, unknown>) => T,
): T[] {
  if (!Array.isArray(list) || !list.every(isRecord)) throw problem('bad-description');
  if (list.length > limit) throw problem('too-many-parts', { limit });
  return list.map(check);
}

/** Copies untrusted data, refusing anything but our elements, their attributes and prose. */
export function checkDescription(data: unknown, isInSet = false): Description {
  if (!isRecord(data)) throw problem('bad-description');
  const tag = checkText(data.tag);
  const isSet = tag === 'puzzle-set';
  const isAllowed = isText(tag) ? isInSet : isWidget(tag) && !(isSet && isInSet);
  if (!isAllowed) throw problem('unknown-tag', { text: tag });
  const description: Description = { tag, attributes: checkAttributes(data.attributes, tag) };
  if (data.prompt !== undefined) description.prompt = checkWords(data.prompt);
  if (data.parts !== undefined) {
    description.parts = checkList(data.parts, MOST_PARTS, (part) => ({
      attributes: checkAttributes(part.attributes, partTagOf(tag)),
      text: checkWords(part.text),
    }));
  }
  if (isSet && data.title !== undefined) description.title = checkText(data.title);
  if (isSet)
    description.items = checkList(data.items, MOST_ITEMS, (item) => checkDescription(item, true));
  return description;
}

/** A new set remembers its pupils' progress, under a key that no other set has. */
export const newSetOptions = (): Attributes => ({ persist: `lesson-${freshSeed()}` });

const LONGEST_TITLE = 80;

/** A widget's question. For a lesson, its title or else its first words. Blank if it has none. */
export function titleOf({ title = '', prompt, items }: Description): string {
  const own = oneLine(items ? title : plainText(prompt)).trim();
  const first = items?.map(titleOf).find(Boolean) ?? '';
  return own || shortened(first, LONGEST_TITLE);
}

/** What a page, a frame or a package is called. */
export const pageTitleOf = (root: Description): string => titleOf(root) || 'Boardlets';

/** A copy that stores nothing in the browser, and so has no pupils' names and no class game. */
export const withoutPersist = (description: Description): Description => ({
  ...description,
  attributes: {
    ...description.attributes,
    persist: undefined,
    'hand-in': undefined,
    present: undefined,
  },
  items: description.items?.map(withoutPersist),
});
