import '/dist/empires.min.js';
import { markup, mount, partText } from '../support/index.js';

export * from '../support/index.js';

/** Hearts (19) can take b1 (4), a2 (6), c2 (1) and b3 (5). Only c2 borders spades (36). */
export const POSITION = {
  layout: '2S 4C 3S 9S/6D KH AC 8D/7S 5C 2H KS',
  owners: '. . . s/. h . s/. . . s',
  turn: 'hearts',
};

export const mountPuzzle = (attributes, children) =>
  mount(markup('empires-puzzle', { ...POSITION, ...attributes }, children));

export const choices = (...moves) =>
  moves.map((move) => markup('puzzle-choice', { move })).join('');

export const feedback = (puzzle) => partText(puzzle, 'feedback');
