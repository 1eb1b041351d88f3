import { problem } from './problems.js';

const LETTERS = 26;
const A = 'a'.charCodeAt(0);

export function columnName(column: number): string {
  const last = String.fromCharCode(A + (column % LETTERS));
  return column < LETTERS ? last : columnName(Math.floor(column / LETTERS) - 1) + last;
}

/** Cells are numbered in reading order and named as in a spreadsheet. */
export const cellName = (cell: number, columns: number): string =>
  `${columnName(cell % columns)}${Math.floor(cell / columns) + 1}`;

export function parseCell(text: string, columns: number, rows: number): number {
  const [, letters = '', digits] = /^([a-z]+)(\d+)$/.exec(text) ?? [];
  let column = 0;
  for (const letter of letters) column = column * LETTERS + letter.charCodeAt(0) - A + 1;
  const row = Number(digits);
  if (!(column <= columns && row >= 1 && row <= rows)) throw problem('not-a-cell', { text });
  return (row - 1) * columns + column - 1;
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
