// Rows of words, as an author types them or pastes them from a spreadsheet, a CSV file or Markdown.
import { tidyKeepingTabs } from '../../../core/text.js';
import type { Size } from './layout.js';

type Rows = string[][];

/** Each is tried in turn, so a comma divides cells only where nothing before it does. */
const DELIMITERS = ['|', '\t', ';', / ?[,;] | /, ','];
const THOUSANDS = /^[1-9]\d{0,2}([, '’]\d{3})+$/;
/** A cell with a decimal comma is kept whole, for its reader to refuse. */
const DECIMAL = /^\d+,\d+$/;
const SEPARATORS = /[\s,;|]+/;

const ungrouped = (cell: string) => (THOUSANDS.test(cell) ? cell.replace(/\D/g, '') : cell);
const isWritten = (line: string) => /[^\s,;]/.test(line);
const hasWords = (row: readonly string[]) => row.some(Boolean);

function unquoted(quoted: string, inner: string): string {
  const cell = ungrouped(inner.trim());
  return SEPARATORS.test(cell) ? quoted : cell;
}

/** Tabs beside a slash are only spacing. */
const splitAtSlashes = (line: string) =>
  line.includes('/') ? line.split('/').map((row) => row.trim()) : line;

/** Leaves out Markdown's fences, its header rule, and an empty header above that. */
function linesOf(text: string): string[] {
  const lines: string[] = [];
  for (const line of text
    .replace(/"([^"\n]*)"/g, unquoted)
    .split('\n')
    .flatMap(splitAtSlashes)) {
    if (line.includes('-') && /^[\s|:+-]+$/.test(line)) {
      if (lines.length === 1 && /^[\s|]+$/.test(lines[0])) lines.pop();
    } else if (!/^( ?|\s*```.*)$/.test(line)) lines.push(line);
  }
  return lines;
}

/** The cells, blank ones included, if this delimiter makes a rectangle of single values. */
function splitBy(delimiter: string | RegExp, lines: readonly string[]): Rows | null {
  const isSpace = typeof delimiter !== 'string';
  const isSeveral = (cell: string) => SEPARATORS.test(cell) && (isSpace || !DECIMAL.test(cell));
  const rows: Rows = [];
  for (const line of lines) {
    let inner = delimiter === '\t' ? line : line.trim();
    const isFramed = delimiter === '|' && /^\|.*\|$/.test(inner);
    // Within a lone line, a bar is the usual way to end a row.
    if (delimiter === '|' && lines.length === 1 && (!isFramed || /\d \d/.test(inner))) return null;
    if (isFramed) inner = inner.slice(1, -1);
    let row = inner.split(delimiter);
    if (row.length !== (rows.at(0) ?? row).length) return null;
    // Most rows need no look at each cell.
    if (/[^\w*.]/.test(row.join(''))) {
      row = row.map((cell) => ungrouped(cell.trim()));
      if (row.some(isSeveral)) return null;
    }
    rows.push(row);
  }
  return rows;
}

/** Drops empty rows, and the empty columns that come of indenting or of lining up with tabs. */
function trimmed(table: Rows, isTabbed: boolean): Rows {
  const rows = table.filter(hasWords);
  const isUsed = rows.at(0)?.map((_, column) => rows.some((row) => row[column])) ?? [];
  const [first, last] = [isUsed.indexOf(true), isUsed.lastIndexOf(true)];
  const isKept = (column: number) =>
    isTabbed && rows.length > 1 ? isUsed[column] : column >= first && column <= last;
  if (isUsed.every(Boolean)) return rows;
  return rows.map((row) => row.filter((_, column) => isKept(column)));
}

/** Rows of tidy words, with `''` for a blank cell. A table of just this `shape` keeps every blank. */
export function readRows(input: unknown, shape?: Size): Rows {
  const text = tidyKeepingTabs(input);
  const lines = linesOf(text);
  for (const delimiter of /[|\t;,'’]/.test(text) ? DELIMITERS : []) {
    if (typeof delimiter === 'string' && !text.includes(delimiter)) continue;
    // A line of separators alone is an empty row if it is as long as the rest, and otherwise nothing.
    const table = splitBy(delimiter, lines) ?? splitBy(delimiter, lines.filter(isWritten));
    if (!table) continue;
    if (table.length === shape?.rows && table[0].length === shape.columns) return table;
    const rows = trimmed(table, delimiter === '\t');
    if ((rows.at(0)?.length ?? 0) > 1) return rows;
  }
  return lines
    .flatMap((line) => line.split('|'))
    .map((line) => line.match(/[^\s,;]+/g) ?? [])
    .filter(hasWords);
}
