import { cellName } from '../../../core/cells.js';
import { attempt, placed } from '../../../core/errors.js';
import { latinise, tidy } from '../../../core/text.js';
import { cardIn, decksOf } from './cards.js';
import { readRows } from './pasted-table.js';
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

/** A title or a note is what most often makes a pasted layout ragged, and is easier to find by name. */
function refuseStrayText(rows: readonly (readonly string[])[]): void {
  const isStray = (word: string) => !/^\d*$/.test(word) && !cardIn(word);
  rows.forEach((row, index) => {
    const text = row.find(isStray);
    if (text) throw problem('stray-text', { text, row: index + 1 });
  });
}

/** Splits rows of words, which must be as long as the first, or else as `shape` says. */
export function parseWords(text: unknown, shape?: Size): Words {
  const rows = readRows(text, shape);
  const columns = shape?.columns ?? rows.at(0)?.length ?? 0;
  checkSize({ columns, rows: rows.length });
  if (shape && rows.length !== shape.rows) {
    throw problem('rows-differ', { count: rows.length, expected: shape.rows });
  }
  if (columns === 0) throw problem('no-players');
  const ragged = rows.findIndex(({ length }) => length !== columns);
  if (ragged >= 0) {
    if (!shape) refuseStrayText(rows.slice(0, ragged + 1));
    throw problem('ragged', { row: ragged + 1, count: rows[ragged].length, expected: columns });
  }
  return { columns, rows: rows.length, words: ([] as string[]).concat(...rows) };
}

/** Reads each word, naming its cell in any complaint. */
export function readEach(
  { words, columns }: Words,
  read: (word: string, cell: number) => void,
): void {
  let cell = 0;
  const error = attempt(() => {
    for (; cell < words.length; cell++) read(words[cell], cell);
  });
  if (error) throw placed(cellName(cell, columns), error);
}

/** A layout, which has something in every cell. */
export function parseLayout(text: unknown): Words {
  const layout = parseWords(text);
  const blank = layout.words.indexOf('');
  if (blank >= 0) throw placed(cellName(blank, layout.columns), problem('blank-cell'));
  return layout;
}

export function readCards(layout: Words, decks: number): string[] {
  const left = decksOf(decks);
  const cards: string[] = [];
  readEach(layout, (word) => {
    const card = cardIn(word);
    if (!card) throw problem('unknown-card', { text: word });
    const index = left.indexOf(card);
    if (index < 0) throw problem('surplus-card', { card, decks });
    left.splice(index, 1);
    cards.push(card);
  });
  return cards;
}

export function formatWords(
  words: readonly (string | number)[] | Int32Array,
  columns: number,
): string {
  const rows = [];
  for (let start = 0; start < words.length; start += columns) {
    rows.push(words.slice(start, start + columns).join(' '));
  }
  return rows.join(' / ');
}
