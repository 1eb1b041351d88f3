import '/dist/empires.min.js';
import { all, labelOf, markup, mount, parts, push, tap, textOf } from '../support/index.js';

export { createGame } from '/dist/esm/subjects/empires/engine/index.js';
export * from '../support/index.js';

/** Diamonds can take b1, for 29, and a2 as well, for 33. Hearts has 19. */
export const SMALL = 'KD 10C KH / 4C 2C 5C';
/** Four kings, each with something to take. */
export const FOUR = 'KD 2C KS 3C KC 4C KH';

export const mountBoard = (attributes, children) =>
  mount(markup('empires-board', { seed: 1, ...attributes }, children));

/** A board with only people at it. */
export const mountTable = (attributes, children) =>
  mountBoard({ layout: SMALL, computer: 'none', ...attributes }, children);

export async function take(board, cells) {
  await tap(board, cells);
  await push(board, 'Confirm');
}

export const scoreRows = (board) => all(board, '[part~="scoreboard"] tr').map(textOf);

/** A form control, by the label that a reader sees or hears. */
export function field(board, label) {
  const nameOf = (control) =>
    control.labels.length > 0
      ? textOf(control.labels[0].querySelector('span') ?? control.labels[0])
      : labelOf(control);
  const controls = all(board, 'input, select');
  const found = controls.find((control) => nameOf(control) === label);
  if (!found) throw new Error(`No field “${label}” among: ${controls.map(nameOf).join(' | ')}`);
  return found;
}

export const mapOf = (board) => parts(board, 'board')[0].querySelector('[role="grid"]');

/** A layout of equal numbers, except in the cells given by their place in reading order. */
export const plainGrid = (columns, rows, fill, special = {}) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => special[row * columns + column] ?? fill).join(
      ' ',
    ),
  ).join(' / ');
