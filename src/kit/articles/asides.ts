// Copies of a board's game, to show in its place or to search. It has no DOM.
import { playAll, type Game } from '../../core/game.js';
import { seek } from '../../core/seek.js';
import type { Aside, Board } from '../board/board.js';
import { Session, type Mode, type Seats } from '../board/session.js';

const EVERYONE: Seats = {
  hasPeople: true,
  hasComputers: false,
  isComputer: () => false,
  think() {
    throw new Error('No computer plays beside the game.');
  },
};

/** Copying a longer game would hold up the page. */
const MOST_COPIED_WORDS = 50_000;

export const canCopy = (game: Game): boolean =>
  (game.recordSize ?? game.length) <= MOST_COPIED_WORDS;

/** A second game with the board's set-up and these moves. Throws if one is illegal. */
export function gameWith({ engine, session }: Board<Game>, moves: readonly string[]): Game {
  const game = engine.create(session.game.setup);
  playAll(game, moves.join());
  return game;
}

/** Puts a game on show, at `index`. Whoever is reading moves for every side. */
export function asideOf(game: Game, mode: Mode, index = game.index, line?: string): Aside<Game> {
  seek(game, index);
  return { session: new Session(game, mode, EVERYONE), line };
}
