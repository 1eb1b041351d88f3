import '/dist/strength.min.js';
import { all, click, markup, mount, partText, press } from '../support/index.js';

export * from '../support/index.js';

export const mountToy = (attributes) => mount(markup('digit-strength', attributes));

export const mountPuzzle = (attributes, children) =>
  mount(markup('digit-strength-puzzle', attributes, children));

export const feedback = (puzzle) => partText(puzzle, 'feedback');

export const field = (toy, row) => all(toy, 'input')[row];

/** A number's digit, counted from 1 at the end. */
export const digit = (toy, row, place) =>
  all(toy, '.row[role="group"]')[row].querySelectorAll('[role="spinbutton"]')[place - 1];

export const raise = (toy, row, place) => click(digit(toy, row, place).previousElementSibling);

export const lower = (toy, row, place) => click(digit(toy, row, place).nextElementSibling);

/** Types over what a field holds. */
export async function type(toy, row, text) {
  field(toy, row).focus();
  field(toy, row).select();
  await press([...text].map((key) => (key === ' ' ? 'Space' : key)).join(' ') || 'Backspace');
}
