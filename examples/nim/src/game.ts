import {
  errorsOf,
  isGiven,
  PositionGame,
  readInteger,
  readWord,
  tidy,
  within,
} from 'boardlets/kit';
import type { GameResult } from 'boardlets/kit';

export const problems = {
  'nim-heaps': 'write one to six heaps, such as “3 4 5”',
  'nim-move': '“{text}” is not a move here; “b2” takes two sticks from heap b',
};
const problem = errorsOf(problems);

export const PLAYERS = ['first', 'second'] as const;
export const HEAP_NAMES = 'abcdef';

type Player = (typeof PLAYERS)[number];
export type Heaps = readonly number[];

export function readHeaps(text: unknown): Heaps {
  return within('heaps', () => {
    const words = tidy(isGiven(text) ? text : '3 4 5').split(/[\s,]+/);
    if (words.length > HEAP_NAMES.length) throw problem('nim-heaps');
    return words.map((word, heap) =>
      readInteger(HEAP_NAMES[heap], word, { min: 0, max: 7, fallback: 0 }),
    );
  });
}

/** `b2` takes two sticks from the second heap. */
export const movesFrom = (heaps: Heaps): string[] =>
  heaps.flatMap((size, heap) =>
    [...Array(size).keys()].map((less) => `${HEAP_NAMES[heap]}${less + 1}`),
  );

/** Throws if the move is not legal. */
export function heapsAfter(heaps: Heaps, text: string): Heaps {
  const move = tidy(text);
  if (!movesFrom(heaps).includes(move)) throw problem('nim-move', { text });
  return heaps.map((size, heap) => (HEAP_NAMES[heap] === move[0] ? size - Number(move[1]) : size));
}

/** A move wins exactly when the heaps that it leaves cancel out in binary. */
export const wins = (heaps: Heaps, move: string): boolean =>
  heapsAfter(heaps, move).reduce((sum, size) => sum ^ size, 0) === 0;

/** Players take turns to remove any sticks from one heap. Whoever takes the last stick wins. */
export class Nim extends PositionGame<{ heaps: Heaps; turn: Player }> {
  readonly players = PLAYERS;
  readonly setup;

  constructor(options: { heaps?: unknown; turn?: unknown }) {
    const heaps = readHeaps(options.heaps);
    const turn = readWord('turn', options.turn, PLAYERS);
    super({ heaps, turn });
    this.setup = { heaps: heaps.join(' '), turn };
  }

  get result(): GameResult | null {
    const isOver = this.position.heaps.every((size) => size === 0);
    return isOver ? { reason: 'last-stick', winners: [this.#other] } : null;
  }

  protected after(move: string) {
    const heaps = heapsAfter(this.position.heaps, move);
    return { move: tidy(move), position: { heaps, turn: this.#other } };
  }

  get #other(): Player {
    return this.turn === 'first' ? 'second' : 'first';
  }
}
