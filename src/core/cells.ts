import { problem } from './problems.js';
import { range } from './range.js';

const LETTERS = 26;
const A = 'a'.charCodeAt(0);

export function columnName(column: number): string {
  const last = String.fromCharCode(A + (column % LETTERS));
  return column < LETTERS ? last : columnName(Math.floor(column / LETTERS) - 1) + last;
}

/** Cells are numbered in reading order and named as in a spreadsheet. */
export const cellName = (cell: number, columns: number): string =>
  `${columnName(cell % columns)}${Math.floor(cell / columns) + 1}`;

/** The name of every cell. On a large board it is several times faster than `cellName` for each. */
export function cellNames(columns: number, rows: number): string[] {
  const letters = range(columns).map(columnName);
  const names = [];
  for (let row = 1; row <= rows; row++) {
    const digits = String(row);
    for (const letter of letters) names.push(letter + digits);
  }
  return names;
}

/** The cell that a tidy word names, if the board has it. */
export function cellAt(text: string, columns: number, rows: number): number | null {
  if (!/^[a-z]+\d+$/.test(text)) return null;
  let column = 0;
  let at = 0;
  for (; text[at] >= 'a'; at++) column = column * LETTERS + text.charCodeAt(at) - A + 1;
  const row = Number(text.slice(at));
  return column <= columns && row >= 1 && row <= rows ? (row - 1) * columns + column - 1 : null;
}

export function parseCell(text: string, columns: number, rows: number): number {
  const cell = cellAt(text, columns, rows);
  if (cell === null) throw problem('not-a-cell', { text });
  return cell;
}

/** Reads distinct cells from tidy text, whether spaced or run together. */
export function parseCells(text: string, columns: number, rows: number): number[] {
  const cells = new Set<number>();
  for (const name of text.match(/[^\s,;\d]+\d*|\d+/g) ?? []) {
    const cell = parseCell(name, columns, rows);
    if (cells.has(cell)) throw problem('repeated-cell', { cell: name });
    cells.add(cell);
  }
  return [...cells];
}
