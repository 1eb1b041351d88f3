import { labelOf } from '../../core/choices.js';
import type { Attributes, Part } from '../../kit/editor/editor.js';
import { plainText } from '../../kit/editor/words.js';
import { entriesOf, isPuzzle, optionsFor, type Description } from '../description/description.js';
import {
  blockNodes,
  innerNodes,
  oneLine,
  tidyWords,
  type ProseNode,
} from '../description/words.js';

const reference = (character: string) => `&#${character.charCodeAt(0)};`;

/**
 * Writes as a character reference whatever HTML, Markdown, MDX, a template engine, a
 * typographer or a maker of smileys would act on. References come through all of them as the plain character.
 */
const escape = (text: string): string =>
  text.replace(
    /[<>&"'`{}[\]*_~\\|$@]|(?<=[- ])-|-(?=-)|(?<=\.)\.|(?<=\d ?)x(?= ?\d)|:(?=\S)|;(?=[-)])|(?<=8)-(?=[)O])|\((?=(?:c|r|tm)\))|(?<=www)\./gi,
    reference,
  );

export const escapeText = (text: string): string => escape(oneLine(text));

/** A value stays on one line; in notation, a line break between rows is a slash. */
function attribute(tag: string, [name, value]: [string, string]): string {
  const hasRows = optionsFor(tag).some((option) => option.attribute === name && option.rows);
  const line = oneLine(hasRows ? value.trim().replace(/[/|\s]*\n[/|\s]*/g, ' / ') : value);
  return ` ${name}="${line.replace(/[<>&"'{}[\]]/g, reference)}"`;
}

export const openTag = (tag: string, attributes: Attributes, extra = ''): string =>
  `<${tag}${extra}${entriesOf(attributes)
    .map((entry) => attribute(tag, entry))
    .join('')}>`;

const around = (tag: string, attributes: Attributes, inner: string, extra = '') =>
  `${openTag(tag, attributes, extra)}${inner}</${tag}>`;

export const element = (tag: string, attributes: Attributes, text = '', extra = ''): string =>
  around(tag, attributes, escapeText(text), extra);

/** A space parts two blocks, or their words would run together wherever the tags are stripped. */
export const proseMarkup = (nodes: readonly ProseNode[]): string =>
  nodes
    .map((node, index) => {
      if (typeof node === 'string') return escape(node);
      const gap = index > 0 && /^(p|ul|ol|li)$/.test(node.tag) ? ' ' : '';
      return gap + around(node.tag, node.attributes, proseMarkup(node.children));
    })
    .join('');

const fallback = (markup: string) => around('puzzle-fallback', {}, markup);

/** A choice with no move is the answer itself, which readers without the script need to see. */
const isWritten = ({ attributes }: Part) => attributes.move === undefined;

function choiceMarkup(part: Part, index: number, { length }: readonly Part[]): string {
  const text = oneLine(plainText(part.text));
  if (!isWritten(part)) return element('puzzle-choice', part.attributes, text, text && ' hidden');
  const stop = index === length - 1 && !/[.!?…。]$/u.test(text) ? fallback('.') : '';
  return `${fallback(`(${labelOf(index)})`)} ${element('puzzle-choice', part.attributes, text)}${stop}`;
}

/** Plain words go in an attribute, where no excerpt can show them. */
function noteMarkup({ attributes, text }: Part): string {
  const words = tidyWords(text);
  return typeof words === 'string'
    ? element('move-note', { ...attributes, text: words || undefined })
    : around('move-note', attributes, proseMarkup(innerNodes(words)), ' hidden');
}

export interface MarkupOptions {
  /** Markup for readers without the script. */
  fallbackOf?: (widget: Description) => string;
  /** The tag of a heading within a lesson. */
  heading?: string;
}

/** A widget, one tag to a line, with no indentation or blank line for Markdown to trip on. */
export function markupOf(description: Description, options: MarkupOptions = {}): string[] {
  const { tag, attributes, prompt, parts = [], items = [] } = description;
  const hasWords = plainText(prompt).trim() !== '';
  if (tag === 'p')
    return hasWords ? blockNodes(prompt, attributes).map((node) => proseMarkup([node])) : [];
  if (tag === 'h2')
    return hasWords ? [element(options.heading ?? tag, attributes, plainText(prompt))] : [];
  const words = options.fallbackOf?.(description);
  return [
    openTag(tag, attributes),
    ...(hasWords && isPuzzle(tag)
      ? [around('puzzle-prompt', {}, proseMarkup(innerNodes(prompt)))]
      : []),
    ...parts.map(isPuzzle(tag) ? choiceMarkup : noteMarkup),
    ...items.flatMap((item) => markupOf(item, options)),
    ...(words ? [fallback(words)] : []),
    `</${tag}>`,
  ];
}

export const titleMarkup = ({ title }: Description, tag: string): string[] =>
  title?.trim() ? [element(tag, {}, title)] : [];
