import type { Attributes } from '../../kit/editor/editor.js';
import { PROSE } from '../../kit/tags.js';
import { attributesOf, entriesOf, isPuzzle, isText, isWidget, partTagOf } from './description.js';
import { widgetsIn, type Description } from './description.js';

function create(tag: string, attributes: Attributes, text = ''): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of entriesOf(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}

export function buildElement({
  tag,
  attributes,
  prompt,
  parts = [],
  items = [],
}: Description): HTMLElement {
  if (isText(tag)) return create(tag, attributes, prompt);
  const element = create(tag, attributes);
  if (prompt?.trim() && isPuzzle(tag)) element.append(create('puzzle-prompt', {}, prompt));
  element.append(
    ...parts.map((part) => create(partTagOf(tag), part.attributes, part.text)),
    ...items.map(buildElement),
  );
  return element;
}

/** Prose is one paragraph, with its spaces as HTML would show them. XML allows no control codes. */
export const oneLine = (text: string): string =>
  text.replace(/[ \p{Cc}]+/gu, ' ').replace(/^ | $/g, '');

/** Attributes that a snippet carries for the page's sake, which are no loss to leave behind. */
const PAGE_ATTRIBUTES = ['hidden', 'style', 'data-reserved'];

/** Reads widgets back out of markup, noting whatever a description cannot hold. */
export class MarkupReader {
  readonly dropped = new Set<string>();

  read(element: Element): Description {
    const tag = element.localName;
    const description: Description = { tag, attributes: this.#attributes(element) };
    if (tag === 'puzzle-set') return { ...description, items: this.#items(element) };
    const prompt = element.querySelector('puzzle-prompt');
    if (prompt) description.prompt = this.#text(prompt);
    const parts = [...element.querySelectorAll(partTagOf(tag))];
    if (parts.length > 0) {
      description.parts = parts.map((part) => ({
        attributes: this.#attributes(part),
        text: this.#text(part),
      }));
    }
    return description;
  }

  #items(parent: Element): Description[] {
    return [...parent.childNodes].flatMap((node): Description[] => {
      if (node instanceof Element) {
        if (node.matches(`${PROSE},script,style`)) return [];
        if (isWidget(node.localName)) return [this.read(node)];
        if (node.querySelector(`${PROSE},p,li`) ?? widgetsIn(node).length) return this.#items(node);
      } else if (!(node instanceof Text)) return [];
      const prompt = node instanceof Element ? this.#text(node) : oneLine(node.data);
      const tag = /^H\d$/.test(node.nodeName) ? 'h2' : 'p';
      if (node.nodeName === 'IMG') this.dropped.add('<img>');
      return prompt ? [{ tag, attributes: {}, prompt }] : [];
    });
  }

  #text(element: Element): string {
    for (const inner of element.querySelectorAll('*')) this.dropped.add(`<${inner.localName}>`);
    return oneLine(element.textContent);
  }

  #attributes(element: Element): Attributes {
    const known = attributesOf(element.localName);
    const attributes: Attributes = {};
    for (const { name, value } of element.attributes) {
      if (known.includes(name)) attributes[name] = value;
      else if (!PAGE_ATTRIBUTES.includes(name)) this.dropped.add(name);
    }
    return attributes;
  }
}
