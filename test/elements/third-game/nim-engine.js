// The engine of the example in docs/architecture.md: take one to three sticks, and the last one wins.
import { readInteger, readSeed, readWord } from '../../../dist/esm/core/options.js';
import { problem } from '../../../dist/esm/core/problems.js';

const PLAYERS = ['first', 'second'];

class Nim {
  players = PLAYERS;
  index = 0;
  #taken = [];

  constructor({ sticks, seed }) {
    this.setup = {
      sticks: readInteger('sticks', sticks, { min: 1, max: 99, fallback: 10 }),
      seed: readSeed(seed),
    };
  }

  get sticks() {
    return this.#taken
      .slice(0, this.index)
      .reduce((left, taken) => left - taken, this.setup.sticks);
  }

  get length() {
    return this.#taken.length;
  }

  get turn() {
    return PLAYERS[this.index % 2];
  }

  get result() {
    return this.sticks > 0
      ? null
      : { reason: 'last-stick', winners: [PLAYERS[(this.index + 1) % 2]] };
  }

  recorded(index) {
    return { move: String(this.#taken[index]), player: PLAYERS[index % 2] };
  }

  check(move) {
    if (this.result) throw problem('game-over');
    return String(
      readInteger('move', move, { min: 1, max: Math.min(3, this.sticks), fallback: 1 }),
    );
  }

  play(move) {
    const canonical = this.check(move);
    this.#taken.splice(this.index++, Infinity, Number(canonical));
    return canonical;
  }

  undo() {
    if (this.index === 0) return false;
    this.index--;
    return true;
  }

  redo() {
    if (this.index === this.length) return false;
    this.index++;
    return true;
  }
}

export const nim = {
  format: 'example/nim',
  levels: ['medium'],
  create: (options) => new Nim(options),
  readPlayer: (_game, name) => readWord('player', name, PLAYERS),
  *think({ sticks }) {
    // A longer search would yield like this every so often, to give way to the page.
    yield;
    return String(sticks % 4 || 1);
  },
};
