// A table as a spreadsheet opens it, in any alphabet and any locale.
import { range } from '../../core/range.js';

/** Text that is sure to be read as it is written. */
export class Plain {
  constructor(readonly text: string) {}
}

export type Cell = string | number | Plain;

/** Where a comma is the decimal mark, spreadsheets expect semicolons. */
export const separatorIn = (locale: string): string =>
  (0.5).toLocaleString(locale).includes(',') ? ';' : ',';

const monthsIn = (locale: string) =>
  range(12).map((month) =>
    new Date(2000, month).toLocaleString(locale, { month: 'long' }).slice(0, 3).toLowerCase(),
  );

/** Formulas, numbers and most dates start with something other than a letter. The rest are these. */
const isRisky = (text: string, months: readonly string[]) =>
  /^\P{L}|^(true|false|истина|ложь|wahr|falsch|vrai|faux|verdadero|verdadeiro|falso)$/iu.test(
    text,
  ) ||
  (months.includes(text.slice(0, 3).toLowerCase()) && /^\p{L}+[ ./-]*\d[\d ,./-]*$/u.test(text));

/** The mark at the start tells Excel that it is UTF-8. An apostrophe keeps risky text as text. */
export function csvOf(
  rows: readonly (readonly Cell[])[],
  separator: string,
  locale: string,
): string {
  const months = [...monthsIn('en'), ...monthsIn(locale)];
  const write = (cell: Cell) => {
    if (typeof cell === 'number' || cell === '') return cell;
    // A spreadsheet may draw the marks that set a right-to-left message's gaps apart.
    const bare = (cell instanceof Plain ? cell.text : cell).replace(/[\u2066-\u2069]/g, '');
    const text = cell instanceof Plain || !isRisky(bare, months) ? bare : `'${bare}`;
    return `"${text.replaceAll('"', '""')}"`;
  };
  return `\ufeff${rows.map((row) => `${row.map(write).join(separator)}\r\n`).join('')}`;
}
