// Each test file loads the bundles that it needs.
import { PUZZLE, LOSING, WINNING } from '../../support/l-game-samples.js';
import { markup, mount, partText, settled } from '../support/index.js';

export * from '../support/index.js';

export const stronger = (numbers) => markup('digit-strength-puzzle', { numbers });

/** In each of these three, A is right. */
export const [FIRST, SECOND, THIRD] = ['38 43', '59 70', '99 108'].map(stronger);

export const ORDER = markup('digit-strength-puzzle', { task: 'order', numbers: '8 129 49' });

/** B is right. */
export const L_GAME = markup(
  'l-game-puzzle',
  { position: PUZZLE },
  [LOSING, WINNING].map((move) => markup('puzzle-choice', { move })).join(''),
);

/** Taking a1 alone is right. */
export const EMPIRES = markup('empires-puzzle', { layout: '8C KH 3C JK KS', turn: 'hearts' });

export async function mountSet(attributes, ...children) {
  const set = await mount(markup('puzzle-set', attributes, children.join('')));
  // The puzzles of other steps are out of sight, and would be drawn a little later.
  await Promise.all(puzzlesOf(set).map(({ updateComplete }) => updateComplete));
  return set;
}

export const puzzlesOf = (set) => [
  ...set.querySelectorAll('digit-strength-puzzle, empires-puzzle, l-game-puzzle, quiz-question'),
];

/** Gives one puzzle of a set some answers, one after another. */
export async function answer(set, index, ...answers) {
  for (const each of answers) puzzlesOf(set)[index].answer(each);
  await settled();
}

export const scores = (set) => puzzlesOf(set).map(({ state }) => state.score);

export const progress = (set) => partText(set, 'progress');

export const isShown = (element) => element.getClientRects().length > 0;

/** The positions of the puzzles that can be seen. */
export const shownPuzzles = (set) =>
  puzzlesOf(set).flatMap((puzzle, index) => (isShown(puzzle) ? [index] : []));
