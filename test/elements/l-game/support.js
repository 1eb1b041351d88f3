import '/dist/l-game.min.js';
import * as engine from '/dist/esm/subjects/l-game/engine/index.js';
import { DRAWING, LOSING, PUZZLE, WINNING } from '../../support/l-game-samples.js';
import { labelOf, markup, mount, parts, push, tap } from '../support/index.js';

export * from '../../support/l-game-samples.js';
export * from '../support/index.js';

export const PLACE = 'Tap or trace four cells for your L, or drag it.';

export const mountBoard = (attributes) => mount(markup('l-game-board', attributes));

/** A board for two people. */
export const mountTable = (attributes) => mountBoard({ computer: 'none', ...attributes });

export const mountPuzzle = (attributes, children) =>
  mount(markup('l-game-puzzle', attributes, children));

export const choices = (...moves) =>
  moves.map((move) => markup('puzzle-choice', { move })).join('');

/** A loses at once, B wins and C draws. */
export const mountChoices = (attributes) =>
  mountPuzzle(
    { position: PUZZLE, ...attributes },
    `<puzzle-prompt>You are red. Which move is best?</puzzle-prompt>
    <puzzle-choice hidden move="${LOSING}">Corners are traps.</puzzle-choice>
    <puzzle-choice move="${WINNING}">Well <em>spotted.</em></puzzle-choice>
    <puzzle-choice hidden move="${DRAWING}"></puzzle-choice>`,
  );

const SYMBOLS = { 'red L': 'R', 'blue L': 'B', disc: 'o', empty: '.' };

/** The position as the cells' labels give it, with any half-made move. */
export const shown = (widget) =>
  parts(widget, 'cell')
    .map((cell) => SYMBOLS[labelOf(cell).split(', ')[1]])
    .join('')
    .match(/.{4}/g)
    .join('/');

/** The position as a picture shows it, found by asking which shape covers each cell's centre. */
export function drawn(picture) {
  const paper = picture.querySelector('rect');
  const covers = (part, x, y) =>
    [...picture.querySelectorAll(`[part~="${part}"] > :first-child`)].some((shape) => {
      const point = new DOMPoint(x, y).matrixTransform(paper.getScreenCTM());
      return shape.isPointInFill(point.matrixTransform(shape.getScreenCTM().inverse()));
    });
  picture.getAnimations({ subtree: true }).forEach((animation) => animation.finish());
  const symbolAt = (x, y) =>
    covers('red', x, y) ? 'R' : covers('blue', x, y) ? 'B' : covers('disc', x, y) ? 'o' : '.';
  const centres = [1, 3, 5, 7].map((eighths) => (paper.getBBox().width * eighths) / 8);
  return centres.map((y) => centres.map((x) => symbolAt(x, y)).join('')).join('/');
}

/** Makes a move with one disc or none, by tapping. */
export async function playByTaps(widget, move) {
  await tap(widget, move.replace('-', ' '));
  if (!move.includes('-')) await push(widget, 'Skip disc');
}

/** Red's quickest win. The computer's replies are free to change, so tests cannot spell it out. */
export function winningMove(text) {
  const position = engine.parsePosition(text);
  const { plies } = engine.evaluate(position);
  const wins = (move) => engine.evaluate(engine.applyMove(position, move)).plies === plies - 1;
  return engine.formatMove(engine.legalMoves(position).find(wins));
}

/** A move by red after which blue cannot force a win. */
export function safeMove(text) {
  const position = engine.parsePosition(text);
  const draws = (move) => engine.evaluate(engine.applyMove(position, move)).outcome === 'draw';
  return engine.formatMove(engine.legalMoves(position).find(draws));
}
