import { readFileSync } from 'node:fs';
import { createGame } from 'boardlets/engine/empires';

export const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/${name}.json`, import.meta.url), 'utf8'));

/** A game after a comma-separated list of moves. */
export function after(options, moves) {
  const game = createGame(options);
  for (const move of moves.split(',')) game.play(move);
  return game;
}

export function viewOf(game) {
  const { turn, round, totals, treaties, result, survivors, layout, owners } = game;
  return {
    turn,
    round,
    totals,
    treaties,
    result,
    survivors,
    layout,
    owners,
    takeable: game.takeable(),
  };
}

export const takeAll = (game) => game.play(game.takeable().join(' ') || 'pass');

export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Runs sliced work to its end at once. */
export function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
