import type { Attributes } from '../../kit/editor/editor.js';
import { attributesOf, entriesOf, isWidget, partTagOf, type Description } from './description.js';
import { contentOf, type Paragraph } from './prose.js';

/** Attributes that a snippet carries for the page's sake, which are no loss to leave behind. */
const PAGE_ATTRIBUTES = ['hidden', 'style', 'data-reserved'];

/** What could not be brought into a description as it was. */
export class Losses {
  /** Tags and attributes. */
  readonly markup = new Set<string>();
  /** Passages that were left out. */
  readonly texts = new Set<string>();
  /** Passages that were kept, but whose formulas may now read otherwise. */
  readonly doubtful = new Set<string>();
}

export const isSet = (piece: Paragraph | Element): boolean =>
  piece instanceof Element && piece.localName === 'puzzle-set';

/** Reads widgets back out of markup, noting whatever a description cannot hold. */
export class MarkupReader {
  readonly losses = new Losses();
  /** The options of the first set that was met. Several sets become one, with these. */
  setOptions?: Attributes;

  /** Prose and widgets as the items of one set. */
  items(content: readonly (Paragraph | Element)[]): Description[] {
    return content.flatMap((piece): Description[] => {
      if (!(piece instanceof Element)) {
        const prompt = this.#keep(piece);
        return prompt ? [{ tag: piece.isHeading ? 'h2' : 'p', attributes: {}, prompt }] : [];
      }
      if (isSet(piece)) return this.#itemsOfSet(piece);
      if (isWidget(piece.localName)) return [this.#widget(piece)];
      this.leaveOut(piece);
      return [];
    });
  }

  leaveOut(piece: Paragraph | Element): void {
    if (!(piece instanceof Element)) {
      if (piece.text) this.losses.texts.add(piece.text);
      else for (const tag of piece.tags) this.losses.markup.add(tag);
    } else if (isWidget(piece.localName)) this.losses.markup.add(`<${piece.localName}>`);
    // Every export writes a fallback of its own.
    else if (piece.localName !== 'puzzle-fallback')
      for (const inner of contentOf(piece)) this.leaveOut(inner);
  }

  #itemsOfSet(set: Element): Description[] {
    const options = this.#attributes(set);
    this.setOptions ??= options;
    for (const [name, value] of entriesOf(options))
      if (this.setOptions[name] !== value) this.losses.markup.add(`${name}="${value}"`);
    return this.items(contentOf(set));
  }

  #widget(element: Element): Description {
    const tag = element.localName;
    const description: Description = { tag, attributes: this.#attributes(element) };
    for (const piece of contentOf(element)) {
      if (!(piece instanceof Element)) this.leaveOut(piece);
      else if (piece.localName === partTagOf(tag)) {
        const part = { attributes: this.#attributes(piece), text: this.#text(piece) };
        (description.parts ??= []).push(part);
      } else if (piece.localName === 'puzzle-prompt' && description.prompt === undefined)
        description.prompt = this.#text(piece);
      else this.leaveOut(piece);
    }
    return description;
  }

  #text(element: Element): string {
    const paragraphs = contentOf(element).map((piece) => {
      if (!(piece instanceof Element)) return this.#keep(piece);
      this.leaveOut(piece);
      return '';
    });
    return paragraphs.filter(Boolean).join(' ');
  }

  #keep({ text, tags, isDoubtful }: Paragraph): string {
    for (const tag of tags) this.losses.markup.add(tag);
    if (isDoubtful) this.losses.doubtful.add(text);
    return text;
  }

  #attributes(element: Element): Attributes {
    const known = attributesOf(element.localName);
    const attributes: Attributes = {};
    for (const { name, value } of element.attributes) {
      if (known.includes(name)) attributes[name] = value;
      else if (!PAGE_ATTRIBUTES.includes(name)) this.losses.markup.add(name);
    }
    return attributes;
  }
}
