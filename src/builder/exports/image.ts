import { plainText } from '../../kit/editor/words.js';
import { RIGHT_TO_LEFT } from '../../kit/language/format.js';
import { sentences } from '../../kit/views.js';
import { isBoard, type Description } from '../description/description.js';
import { oneLine } from '../description/words.js';
import { sayFor } from '../language.js';
import { editorOf, isRecipe, writtenOut } from '../items.js';
import { accountOf, type Account } from './in-words.js';
import { onStage } from './stage.js';
import { standaloneCopy } from './svg-copy.js';
import { wrap } from './wrap.js';

const SVG = 'http://www.w3.org/2000/svg';
const FONT = 'Helvetica, Arial, sans-serif';
const [WIDTH, MARGIN, GAP] = [640, 32, 16];
const INNER = WIDTH - 2 * MARGIN;
const TALLEST_BOARD = 400;

export interface Picture {
  readonly svg: string;
  readonly alt: string;
  readonly width: number;
  readonly height: number;
}

type Values = Record<string, string | number>;

function setAll(element: Element, attributes: Values): void {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
}

function make(tag: string, attributes: Values, text = ''): Element {
  const element = document.createElementNS(SVG, tag);
  setAll(element, attributes);
  element.textContent = text;
  return element;
}

/** Stacks text and drawings down one column of the picture. */
class Column {
  constructor(
    readonly sheet: Element,
    readonly left: number,
    readonly width: number,
    public bottom: number,
  ) {}

  write(text: string, size: number, weight = 700): void {
    const ruler = document.createElement('canvas').getContext('2d');
    if (ruler) ruler.font = `${weight} ${size}px ${FONT}`;
    const direction = RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr';
    const fits = (line: string) => !ruler || ruler.measureText(line).width <= this.width;
    for (const line of wrap(text, fits)) {
      this.bottom += size * 1.3;
      const place = { x: this.left + this.width / 2, y: this.bottom - size * 0.3, direction };
      this.sheet.append(
        make(
          'text',
          { ...place, 'font-size': size, 'font-weight': weight, 'text-anchor': 'middle' },
          line,
        ),
      );
    }
  }

  draw(source: Element | null, tallest: number): void {
    if (!source) return;
    const isCanvas = source instanceof HTMLCanvasElement;
    const shape = isCanvas ? source : (source as SVGSVGElement).viewBox.baseVal;
    const height = Math.min(tallest, (this.width * shape.height) / shape.width);
    const copy = isCanvas
      ? make('image', { href: source.toDataURL() })
      : standaloneCopy(source as SVGSVGElement);
    setAll(copy, {
      x: this.left,
      y: this.bottom + GAP / 2,
      width: this.width,
      height,
      overflow: 'visible',
    });
    this.sheet.append(copy);
    this.bottom += height + GAP;
  }
}

function textOf(element: Element | null): string {
  const slotted = element instanceof HTMLSlotElement ? element.assignedElements().at(0) : null;
  return oneLine((slotted ?? element)?.textContent ?? '');
}

function compose(widget: HTMLElement, description: Description, account: Account): Picture {
  const shown = widget.shadowRoot ?? widget;
  const own = oneLine(plainText(description.prompt));
  const prompt = own || account.task || textOf(shown.querySelector('.prompt'));
  const terms = sentences(own && account.task, account.rules);
  const { legend, cards: ownCards } = editorOf(description.tag).picture ?? {};
  const cards = [...shown.querySelectorAll(['.choice', ownCards].filter(Boolean).join())];
  const scene = account.scene || textOf(shown.querySelector('[part=verdict]'));
  const alt = sentences(prompt, terms, scene);
  const sheet = make('svg', { role: 'img', 'font-family': FONT, fill: '#1c1c22' });
  sheet.append(
    make('title', {}, alt),
    make('rect', { width: '100%', height: '100%', fill: '#fff' }),
  );

  const page = new Column(sheet, MARGIN, INNER, MARGIN);
  page.write(prompt, 24);
  page.write(terms, 18, 400);
  page.draw(shown.querySelector('[part=board] > svg, svg[part=board], canvas'), TALLEST_BOARD);
  if (legend) page.write([...shown.querySelectorAll(legend)].map(textOf).join('  |  '), 18);
  // Choices in the author's own words may be whole sentences.
  const most = shown.querySelector('.choice .prose') ? 1 : cards.length === 4 ? 4 : 3;
  const across = Math.min(most, cards.length);
  for (let first = 0; first < cards.length; first += across) {
    const top = page.bottom + GAP;
    const width = (INNER - GAP * (across - 1)) / across;
    cards.slice(first, first + across).forEach((card, index) => {
      const place = shown.querySelector('.frame[dir=rtl]') ? across - 1 - index : index;
      const column = new Column(sheet, MARGIN + place * (width + GAP), width, top);
      column.write(textOf(card.querySelector('.label')), 24);
      column.draw(card.querySelector('svg'), width);
      for (const caption of card.querySelectorAll('strong, small'))
        column.write(textOf(caption), 16);
      if (!card.querySelector('svg, strong'))
        column.write(
          textOf(card.querySelector('.label + *') ?? card),
          card.matches(':not(.choice), :has(.number)') ? 40 : 20,
        );
      page.bottom = Math.max(page.bottom, column.bottom);
    });
  }
  const size = { width: WIDTH, height: Math.ceil(page.bottom + MARGIN) };
  setAll(sheet, { ...size, viewBox: `0 0 ${size.width} ${size.height}` });
  return { svg: new XMLSerializer().serializeToString(sheet), alt, ...size };
}

const nextPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** The position and its choices, copied from the real widget's own drawings. */
export async function pictureOf(item: Description, signal: AbortSignal): Promise<Picture> {
  // Chance is settled first, so that the alt text tells of the position that is drawn.
  const description = isRecipe(item)
    ? writtenOut(item)
    : isBoard(item.tag)
      ? { ...item, attributes: { ...item.attributes, seed: item.attributes.seed ?? '0' } }
      : item;
  const { tag, attributes } = description;
  const still = isBoard(tag)
    ? {
        computer: 'none',
        people: undefined,
        mode: attributes.mode === 'replay' ? 'replay' : 'diagram',
      }
    : {};
  const view = { ...still, ...editorOf(tag).picture?.options };
  const account = await accountOf(description, sayFor(description), signal);
  return onStage(
    { ...description, attributes: { ...attributes, ...view } },
    signal,
    async (widget) => {
      if (widget.shadowRoot?.querySelector('canvas')) await nextPaint();
      return compose(widget, description, account);
    },
  );
}

export const addressOf = ({ svg }: Picture): string =>
  `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;

/** At twice its size, for dense screens. */
export async function pngOf(picture: Picture): Promise<Blob> {
  const image = new Image();
  image.src = addressOf(picture);
  await image.decode();
  const canvas = new OffscreenCanvas(2 * picture.width, 2 * picture.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
