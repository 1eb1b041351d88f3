// What the tests of the classes without DOM share.
import { readFileSync } from 'node:fs';
import { Board } from '../../dist/esm/kit/board/board.js';
import { LEVELS, think } from '../../dist/esm/subjects/l-game/engine/computer.js';
import { createGame } from '../../dist/esm/subjects/l-game/engine/game.js';

export * from '../support/l-game-samples.js';

export const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8').trim();

/** Stands in for `localStorage`. */
export class FakeStorage extends Map {
  getItem(key) {
    return this.get(key) ?? null;
  }

  setItem(key, text) {
    this.set(key, text);
  }
}

const L_GAME = { format: 'boardlets/l-game', levels: LEVELS, create: createGame, think };

/** An L-game board, from the options that its element would have. */
export function openBoard(
  { computer, people, level, moves, ...setup } = {},
  storage = new FakeStorage(),
) {
  const options = { ...setup, moves: moves && String(moves) };
  return Board.open(L_GAME, options, { computer, people, level }, () => storage);
}

export const choices = (...moves) => moves.map((move) => ({ move }));

export const rightLabels = (question) =>
  question.choices.filter(({ correct }) => correct).map(({ label }) => label);
