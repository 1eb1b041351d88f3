import { cellName } from '../../../core/cells.js';
import { within } from '../../../core/errors.js';
import { latinise, splitRows, tidy } from '../../../core/text.js';
import { decksOf, parseCard } from './cards.js';
import { problem } from './problems.js';

const MOST_CELLS = 60_000;
const LONGEST_SIDE = 300;
/** With this, the total of a full grid still fits in 32 bits. */
export const HIGHEST_VALUE = 9_999;

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** A rectangle of words, in reading order. */
export interface Words extends Size {
  readonly words: readonly string[];
}

function checkSize(size: Size): Size {
  const { columns, rows } = size;
  if (Math.max(columns, rows) > LONGEST_SIDE || columns * rows > MOST_CELLS) {
    throw problem('too-big', {
      text: `${columns}×${rows}`,
      limit: '300×200',
      cells: MOST_CELLS,
      side: LONGEST_SIDE,
    });
  }
  return size;
}

export function parseSize(input: unknown): Size {
  const text = tidy(input);
  const match = /^([1-9]\d*) ?[x×*] ?([1-9]\d*)$/.exec(latinise(text));
  if (!match) throw problem('not-a-size', { text });
  return checkSize({ columns: Number(match[1]), rows: Number(match[2]) });
}

export function parseRange(input: unknown): [number, number] {
  const text = tidy(input);
  const [, low, high] = (/^(\d+) ?(?:-|\.\.+) ?(\d+)$/.exec(text) ?? []).map(Number);
  if (!(low <= high && high <= HIGHEST_VALUE)) {
    throw problem('not-a-range', { text, limit: HIGHEST_VALUE });
  }
  return [low, high];
}

/** Splits rows of words, which must be as long as the first, or else as `shape` says. */
export function parseWords(text: unknown, shape?: Size): Words {
  const rows = splitRows(text)
    .map((row) => row.split(/[ ,;]+/).filter(Boolean))
    // A spreadsheet writes an empty row as its separators.
    .filter((row) => row.length > 0);
  const columns = shape?.columns ?? rows.at(0)?.length ?? 0;
  checkSize({ columns, rows: rows.length });
  if (shape && rows.length !== shape.rows) {
    throw problem('rows-differ', { count: rows.length, expected: shape.rows });
  }
  if (columns === 0) throw problem('no-players');
  rows.forEach(({ length }, index) => {
    if (length !== columns) {
      throw problem('ragged', { row: index + 1, count: length, expected: columns });
    }
  });
  return { columns, rows: rows.length, words: rows.flat() };
}

/** Reads each word, naming its cell in any complaint. */
export const readEach = <T>({ words, columns }: Words, read: (word: string, cell: number) => T) =>
  words.map((word, cell) => within(cellName(cell, columns), () => read(word, cell)));

export function readCards(layout: Words, decks: number): string[] {
  const left = decksOf(decks);
  return readEach(layout, (word) => {
    const card = parseCard(word);
    const index = left.indexOf(card);
    if (index < 0) throw problem('surplus-card', { card, decks });
    left.splice(index, 1);
    return card;
  });
}

export function formatWords(words: readonly (string | number)[], columns: number): string {
  const rows = [];
  for (let start = 0; start < words.length; start += columns) {
    rows.push(words.slice(start, start + columns).join(' '));
  }
  return rows.join(' / ');
}
