import { isRecord } from '../../core/save.js';
import { PUZZLES, WIDGETS } from '../../kit/tags.js';
import { problem } from './problems.js';

export type Attributes = Partial<Record<string, string>>;

/** A `<puzzle-choice>` or a `<move-note>`. */
export interface Part {
  attributes: Attributes;
  text: string;
}

/** A widget as plain data. Every export is made from one, and its prose is always plain text. */
export interface Description {
  /** One of our widgets; or, inside a set, a `p` or an `h2` whose text is `prompt`. */
  tag: string;
  attributes: Attributes;
  prompt?: string;
  /** A puzzle's choices, or a board's notes. */
  parts?: Part[];
  /** What a set holds. */
  items?: Description[];
}

export const isText = (tag: string): boolean => tag === 'p' || tag === 'h2';

export const isPuzzle = (tag: string): boolean => PUZZLES.split(',').includes(tag);

export const partTagOf = (tag: string): string => (isPuzzle(tag) ? 'puzzle-choice' : 'move-note');

/** Asking the element itself keeps this list from falling behind. */
export function attributesOf(tag: string): readonly string[] {
  const element = customElements.get(tag) as { observedAttributes?: string[] } | undefined;
  return [...(element?.observedAttributes ?? []), 'lang'];
}

export const entriesOf = (attributes: Attributes): [string, string][] =>
  Object.entries(attributes).filter((entry): entry is [string, string] => entry[1] !== undefined);

export const MOST_ITEMS = 100;
const MOST_PARTS = 500;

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

/** Copies untrusted data, refusing anything but our elements, their attributes and text. */
export function checkDescription(data: unknown, isInSet = false): Description {
  if (!isRecord(data)) throw problem('bad-description');
  const tag = checkText(data.tag);
  const isSet = tag === 'puzzle-set';
  const isAllowed = isText(tag) ? isInSet : WIDGETS.split(',').includes(tag) && !(isSet && isInSet);
  if (!isAllowed) throw problem('unknown-tag', { text: tag });
  const description: Description = { tag, attributes: checkAttributes(data.attributes, tag) };
  if (data.prompt !== undefined) description.prompt = checkText(data.prompt);
  if (data.parts !== undefined) {
    description.parts = checkList(data.parts, MOST_PARTS, (part) => ({
      attributes: checkAttributes(part.attributes, partTagOf(tag)),
      text: checkText(part.text),
    }));
  }
  if (isSet)
    description.items = checkList(data.items, MOST_ITEMS, (item) => checkDescription(item, true));
  return description;
}

/** A copy that stores nothing in the browser. */
export const withoutPersist = (description: Description): Description => ({
  ...description,
  attributes: { ...description.attributes, persist: undefined },
  items: description.items?.map(withoutPersist),
});
