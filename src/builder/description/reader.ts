import type { Attributes } from '../../kit/editor/editor.js';
import { plainText, type Block, type Words } from '../../kit/editor/words.js';
import {
  attributesOf,
  entriesOf,
  isBoard,
  isWidget,
  partTagOf,
  type Description,
} from './description.js';
import { contentOf, isParagraph, type Paragraph } from './prose.js';
import { runsOf, tidyWords } from './words.js';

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
    const isProse = (piece: Paragraph | Element) => isParagraph(piece) && !piece.isHeading;
    return runsOf(content, (piece) => isProse(piece) || piece).flatMap((run): Description[] => {
      const [piece] = run;
      if (isParagraph(piece)) {
        const prompt = piece.isHeading ? this.plain(run) : this.words(run);
        return prompt ? [{ tag: piece.isHeading ? 'h2' : 'p', attributes: {}, prompt }] : [];
      }
      if (isSet(piece)) return this.#itemsOfSet(piece);
      if (isWidget(piece.localName)) return [this.#widget(piece)];
      this.leaveOut(piece);
      return [];
    });
  }

  words(content: readonly (Paragraph | Element)[]): Words {
    const blocks = content.flatMap((piece): Block[] => {
      if (!isParagraph(piece)) {
        this.leaveOut(piece);
        return [];
      }
      const { list, spans, tags, text, isDoubtful } = piece;
      for (const tag of tags) this.losses.markup.add(tag);
      if (isDoubtful) this.losses.doubtful.add(text);
      return [list ? { list, spans } : { spans }];
    });
    return tidyWords(blocks);
  }

  /** For a heading, a choice or its feedback, which can have no formatting. */
  plain(content: readonly (Paragraph | Element)[]): string {
    const words = this.words(content);
    for (const { formats } of content.filter(isParagraph))
      for (const tag of formats) this.losses.markup.add(tag);
    return plainText(words);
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
        const text = isBoard(tag) ? this.words(contentOf(piece)) : this.plain(contentOf(piece));
        (description.parts ??= []).push({ attributes: this.#attributes(piece), text });
      } else if (piece.localName === 'puzzle-prompt' && description.prompt === undefined)
        description.prompt = this.words(contentOf(piece));
      else this.leaveOut(piece);
    }
    return description;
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
