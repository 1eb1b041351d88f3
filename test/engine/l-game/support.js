import { applyMove, createGame, evaluate, parseMove, parsePosition } from 'boardlets/engine/l-game';
import { allPositions, notation } from '../../support/plain-l-game.js';

export * from '../../support/l-game-samples.js';

/** Every position, as text, with red to move. */
export const POSITIONS = allPositions().map(notation);

const REVERSE = { win: 'loss', loss: 'win', draw: 'draw' };

/** What a move leads to for the player who makes it; `plies` counts the move itself. */
export function resultOf(position, move, rules) {
  const next = applyMove(position, typeof move === 'string' ? parseMove(move) : move, rules);
  const { outcome, plies } = evaluate(next, rules);
  return { outcome: REVERSE[outcome], plies: plies === null ? null : plies + 1 };
}

let parsed;

/** An evenly spread sample of the games whose evaluation passes a test. */
export function sampleGames(count, rules, wanted) {
  parsed ??= POSITIONS.map((text) => parsePosition(text));
  const matching = POSITIONS.filter((_, index) => wanted(evaluate(parsed[index], rules)));
  const stride = Math.ceil(matching.length / count);
  return matching
    .filter((_, index) => index % stride === 0)
    .map((position, seed) => createGame({ position, rules, seed }));
}

export function tally(values) {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}
