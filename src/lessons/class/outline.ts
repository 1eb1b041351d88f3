// A lesson's questions as plain data, which is all that the class report needs of it.
import { comparable } from '../../core/options.js';
import { isRecord } from '../../core/save.js';
import { inherited } from '../../kit/language/language-of.js';
import { optionsOf } from '../../kit/options.js';
import { wordsIn } from '../../kit/prose/prose.js';
import { roleOf, widgetAround } from '../../kit/tags.js';
import { puzzlesOf } from '../set/steps.js';
import { titleOf } from '../set/title.js';

/** An element whose children are only words, or other such elements. */
export interface Part {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly text?: string;
  readonly parts?: readonly Part[];
}

export interface Outline {
  readonly title: string;
  readonly lang: string;
  readonly questions: readonly Part[];
  /** When the report first met it, which tells two editions of one lesson apart. */
  readonly opened?: number;
}

const PROSE = ['puzzle-prompt', 'puzzle-choice'];

/** What a tag declares. A report must store nothing under the lesson's own keys. */
function optionsFor(tag: string) {
  const element = customElements.get(tag);
  return element ? optionsOf(element).filter(({ name }) => name !== 'persist') : [];
}

function attributesOf(element: Element): Part['attributes'] {
  const pairs = optionsFor(element.localName).flatMap(({ name, attribute }) => {
    const [value] = comparable([
      (Reflect.get(element, name) as unknown) ?? element.getAttribute(attribute),
    ]);
    return typeof value === 'string' ? [[attribute, value] as const] : [];
  });
  return Object.fromEntries(pairs);
}

function partOf(puzzle: Element): Part {
  const prose = [...puzzle.querySelectorAll(PROSE.join())].filter(
    (each) => widgetAround(each) === puzzle,
  );
  return {
    tag: puzzle.localName,
    attributes: attributesOf(puzzle),
    parts: prose.map((each) => ({
      tag: each.localName,
      attributes: attributesOf(each),
      text: wordsIn(each),
    })),
  };
}

/** The set may be at work on a page, or only parsed. */
export const outlineOf = (set: Element, title = titleOf(set)): Outline => ({
  title,
  lang: inherited(set, 'lang'),
  questions: puzzlesOf(set).map(partOf),
});

const isText = (value: unknown) => typeof value === 'string';

const isPart = (value: unknown, mayHaveParts = false): boolean =>
  isRecord(value) &&
  isText(value.tag) &&
  isText(value.text ?? '') &&
  isRecord(value.attributes) &&
  Object.values(value.attributes).every(isText) &&
  (value.parts === undefined ||
    (mayHaveParts && Array.isArray(value.parts) && value.parts.every((part) => isPart(part))));

export const isOutline = (value: unknown): value is Outline =>
  isRecord(value) &&
  isText(value.title) &&
  isText(value.lang) &&
  Array.isArray(value.questions) &&
  value.questions.every((question) => isPart(question, true));

/** Makes only our own elements, with only their own options. Null for a puzzle that this page lacks. */
export function elementFor(
  { tag, attributes, text = '', parts = [] }: Part,
  isProse = false,
): HTMLElement | null {
  if (isProse ? !PROSE.includes(tag) : !customElements.get(tag) || roleOf(tag) !== 'puzzle')
    return null;
  const element = document.createElement(tag);
  for (const { attribute } of optionsFor(tag))
    if (Object.hasOwn(attributes, attribute))
      element.setAttribute(attribute, attributes[attribute]);
  if (text && isProse) element.append(text);
  element.append(...parts.flatMap((part) => elementFor(part, true) ?? []));
  return element;
}

export const LESSON_IN_ADDRESS = '#lesson=';

/** The report that stands beside our script, with this lesson in its address. Undefined if there is no such script. */
export function linkToReport(set: Element): string | undefined {
  const script = [...document.scripts].find(({ src }) =>
    /\/(loader|classroom)\.min\.js(\?|$)/.test(src),
  );
  const lesson = script && encodeURIComponent(JSON.stringify(outlineOf(set)));
  return lesson && new URL(`class.html${LESSON_IN_ADDRESS}${lesson}`, script.src).href;
}
