import { within } from '../../core/errors.js';
import { playAll, type Game } from '../../core/game.js';
import { isGiven, readWord } from '../../core/options.js';
import { loadGame, saveGame } from '../../core/save.js';
import { tidy } from '../../core/text.js';
import type { Work } from '../../core/work.js';
import { readSeats, type Seats } from './seats.js';

/** How a board reaches its engine. */
export interface GameKind<G extends Game> {
  /** Names the save format. */
  readonly format: string;
  readonly levels: readonly string[];
  create(options: object): G;
  readPlayer(game: G, name: string): string;
  think(game: G, level: string): Work<string>;
}

/** What the reader chose on the board. It overrides the options of the same names. */
export interface Seating {
  readonly people?: string;
  readonly level?: string;
}

/** A game, and who sits down to it. */
export interface Sitting<G extends Game> {
  readonly game: G;
  /** The one person, where nothing says otherwise. */
  readonly reader: string;
  readonly seating: Seating;
}

export function newSitting<G extends Game>(
  kind: GameKind<G>,
  options: object,
  moves?: unknown,
): Sitting<G> {
  const game = kind.create(options);
  playAll(game, moves);
  return { game, reader: game.turn, seating: {} };
}

export function seatsOf<G extends Game>(
  kind: GameKind<G>,
  { game, reader, seating }: Sitting<G>,
  options: { computer?: unknown; people?: unknown },
): Seats {
  const source = seating.people === undefined ? options : seating;
  return readSeats(source, reader, game.players.length, (name) => kind.readPlayer(game, name));
}

/** A stored game is written again after every move, so it must stay small. */
const MOST_STORED_WORDS = 50_000;

/** With an `origin`, which tells the page set-up that it belongs to, the text is for storage. */
export function saveSitting<G extends Game>(
  { format }: GameKind<G>,
  { game, seating }: Sitting<G>,
  origin?: string,
): string {
  const { people, level } = seating;
  return saveGame(format, game, { people, level, origin }, origin ? MOST_STORED_WORDS : undefined);
}

export function loadSitting<G extends Game>(
  kind: GameKind<G>,
  text: string,
  { game: current, reader }: Sitting<G>,
): Sitting<G> & { origin: unknown } {
  const { game, extras } = loadGame(kind.format, text, (setup) => kind.create(setup));
  const { people, level, origin } = extras as Seating & { origin: unknown };
  const hasSamePlayers = game.players.join() === current.players.join();
  const opener = game.length > 0 ? game.recorded(0).player : game.turn;
  return within('save', () => {
    const seating = {
      people: people === undefined ? people : within('people', () => tidy(people)),
      level: isGiven(level) ? readWord('level', level, kind.levels) : undefined,
    };
    const sitting = { game, reader: hasSamePlayers ? reader : opener, seating };
    seatsOf(kind, sitting, {});
    return { ...sitting, origin };
  });
}
