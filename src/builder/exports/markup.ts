import type { Attributes } from '../../kit/editor/editor.js';
import { entriesOf, isPuzzle, isText, optionsFor, partTagOf } from '../description/description.js';
import { oneLine, type Description } from '../description/description.js';

const reference = (character: string) => `&#${character.charCodeAt(0)};`;

/**
 * Writes as a character reference whatever HTML, Markdown, MDX, a template engine or a
 * typographer would act on. References come through all of them as the plain character.
 */
export const escapeText = (text: string): string =>
  oneLine(text).replace(
    /[<>&"'`{}[\]*_~\\|$@]|(?<=[- ])-|-(?=-)|(?<=\.)\.|(?<=\d ?)x(?= ?\d)|:(?=[\w/])|\((?=(?:c|r|tm)\))|(?<=www)\./gi,
    reference,
  );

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

export const element = (tag: string, attributes: Attributes, text = '', extra = ''): string =>
  `${openTag(tag, attributes, extra)}${escapeText(text)}</${tag}>`;

/** A widget, one tag to a line, with no indentation or blank line for Markdown to trip on. */
export function markupOf(
  description: Description,
  fallbackOf?: (of: Description) => string,
): string[] {
  const { tag, attributes, prompt, parts = [], items = [] } = description;
  if (isText(tag)) return [element(tag, attributes, prompt)];
  const fallback = fallbackOf?.(description);
  return [
    openTag(tag, attributes),
    ...(prompt?.trim() && isPuzzle(tag) ? [element('puzzle-prompt', {}, prompt)] : []),
    ...parts.map((part) => element(partTagOf(tag), part.attributes, part.text, ' hidden')),
    ...items.flatMap((item) => markupOf(item, fallbackOf)),
    ...(fallback ? [`<puzzle-fallback>${fallback}</puzzle-fallback>`] : []),
    `</${tag}>`,
  ];
}
