import { within } from '../../core/errors.js';
import { recordOf, type Game } from '../../core/game.js';
import { forkOf, playLines, readPlace, type Line, type Place } from '../../core/lines.js';
import { seek } from '../../core/seek.js';
import { comparable, isGiven, isSameList, readWord } from '../../core/options.js';
import { problem } from '../../core/problems.js';
import { freshSeed } from '../../core/random.js';
import { loadGame, saveGame } from '../../core/save.js';
import { StoredText, type TextStorage } from '../../core/stored-text.js';
import { tidy } from '../../core/text.js';
import type { Work } from '../../core/work.js';
import type { Companion } from './companion.js';
import { readSeats } from './seats.js';
import { MODES, Session, type Seats } from './session.js';

/** How a board reaches its engine. */
export interface Engine<G extends Game> {
  /** Names the format of its saves, such as `example/nim`. */
  readonly format: string;
  /** The values of `level`. The default level is `medium`. */
  readonly levels: readonly string[];
  /** Starts a game from a board's options, or from an earlier game's `setup`. Throws if they are wrong. */
  create(options: object): G;
  /** The computer's move. A long search is a generator, which yields wherever it may pause. */
  think(game: G, level: string, isComputer: (player: string) => boolean): string | Work<string>;
  /** @internal A seed for these options, where not every seed makes a good game. */
  freshSeed?(options: object): string;
  /** @internal The player that a name stands for, where one player has several. */
  readPlayer?(game: G, name: string): string;
}

/** The options that say who plays. They can change in the middle of a game. */
export interface SeatOptions {
  readonly computer?: unknown;
  readonly people?: unknown;
  readonly level?: unknown;
}

/** What the reader chose on the board. It overrides the options of the same names. */
export interface Chosen {
  readonly people?: string;
  readonly level?: string;
}

/** A game, and who is to play it. */
interface Start<G> {
  readonly game: G;
  /** The one person, where nothing says otherwise. */
  readonly reader: string;
  readonly chosen: Chosen;
}

/** What is on show in the game's place: a variation, or moves that the reader is only trying. */
export interface Aside<G extends Game> {
  readonly session: Session<G>;
  /** The line whose notes go with it, if any. */
  readonly line?: string;
  /** True if the reader has a question to answer here, which a hint would not know of. */
  readonly isTest?: boolean;
}

/** A stored game is written again after every move, so it must stay small. */
const MOST_STORED_WORDS = 50_000;

/** A game's moves, or only how many there are where they are too many to list. */
const outlineOf = (game: Game) =>
  (game.recordSize ?? 0) > MOST_STORED_WORDS ? [game.length] : recordOf(game);

/** All that a board element knows: the game in session, who plays it, and where it is kept. */
export class Board<G extends Game> {
  session!: Session<G>;
  aside?: Aside<G>;
  /** The moves as the author wrote them, with the main line first. */
  lines: readonly Line[] = [];
  /** Where the board opens. */
  opening?: Place;
  companion?: Companion;
  readonly engine: Engine<G>;
  readonly options: Readonly<Record<string, unknown>>;
  #seatOptions: SeatOptions;
  #start!: Start<G>;
  #stored: StoredText | null = null;
  /** Tells which set-up a stored game belongs to. */
  #origin = '';
  /** The moves that the author wrote. */
  #written = '';

  private constructor(
    engine: Engine<G>,
    options: Record<string, unknown>,
    seatOptions: SeatOptions,
  ) {
    this.engine = engine;
    this.options = options;
    this.#seatOptions = seatOptions;
  }

  /** Starts from the options, or from the stored game if these same options began it. */
  static open<G extends Game>(
    engine: Engine<G>,
    options: Readonly<Record<string, unknown>>,
    seatOptions: SeatOptions,
    storage: () => TextStorage,
  ): Board<G> {
    const board = new Board(engine, options, seatOptions);
    board.reset();
    if (typeof options.persist === 'string')
      board.#takeUp(new StoredText(options.persist, storage));
    return board;
  }

  /** The session that is drawn and played on. */
  get shown(): Session<G> {
    return (this.aside ?? this).session;
  }

  get chosen(): Chosen {
    return this.#start.chosen;
  }

  get level(): string {
    return this.#levelOf(this.chosen);
  }

  get stored(): StoredText | null {
    return this.#stored;
  }

  /** True if a new game would erase moves that a person has made towards a result. */
  get hasWork(): boolean {
    const { game, hasDecisions } = this.session;
    return hasDecisions && !game.result && outlineOf(game).join() !== this.#written;
  }

  /** The same game under these options: this board if they are the same, and otherwise a copy. */
  withSeats(next: SeatOptions): Board<G> {
    const isKept = (...names: (keyof SeatOptions)[]) => {
      const [before, after] = [this.#seatOptions, next].map((options) =>
        comparable(names.map((name) => options[name])),
      );
      return isSameList(before, after);
    };
    if (isKept('computer', 'people', 'level')) return this;
    // A changed option overrides the reader's choice of that same thing, and no other.
    const chosen = {
      people: isKept('computer', 'people') ? this.chosen.people : undefined,
      level: isKept('level') ? this.chosen.level : undefined,
    };
    const board = new Board(this.engine, this.options, next);
    board.#start = { ...this.#start, chosen };
    board.session = this.session.withSeats(board.#seatsFor(board.#start));
    board.#stored = this.#stored;
    board.#origin = this.#origin;
    board.#written = this.#written;
    const { aside, lines, opening, companion } = this;
    Object.assign(board, { aside, lines, opening, companion });
    return board;
  }

  /** Puts a game on the board, with the people and level that the reader chose for it. */
  begin(game: G, chosen: Chosen): void {
    this.#begin({ game, reader: game.turn, chosen });
  }

  /** Starts again from the options. */
  reset(): void {
    const { seed, moves, at } = this.options;
    const mode = readWord('mode', this.options.mode, MODES);
    const dealt = isGiven(seed) ? seed : (this.engine.freshSeed?.(this.options) ?? freshSeed());
    const game = this.engine.create({ ...this.options, seed: dealt });
    const lines = (this.lines = playLines(game, moves));
    const reader = game.turn;
    const usual = mode === 'replay' ? 0 : game.length;
    const asked = readPlace(isGiven(at) ? at : usual, lines);
    this.opening = mode === 'play' ? { line: '', index: usual } : asked;
    seek(game, forkOf(this.opening, lines));
    this.#begin({ game, reader, chosen: {} });
    this.#written = outlineOf(game).join();
  }

  save(): string {
    return this.#write();
  }

  /** Throws, and changes nothing, if the text cannot be used. */
  load(text: string): void {
    this.#begin(this.#read(text));
  }

  /** Writes the game to storage, if it is kept there. */
  store({ overwrite = false } = {}): void {
    if (!overwrite) this.#stored?.catchUp((text) => this.#reconcile(text, true));
    this.#stored?.write(() => this.#write(this.#origin, MOST_STORED_WORDS), { overwrite });
  }

  /** Follows the game as another tab has stored it, unless that would lose moves. True if it did. */
  catchUp(): boolean {
    const stored = this.#stored;
    return Boolean(stored?.catchUp((text) => this.#reconcile(text, stored.trouble !== null)));
  }

  /**
   * Takes up the stored game. If this tab has unsaved moves, it keeps whichever game holds all of
   * the other, and gives false if they have parted.
   */
  #reconcile(text: string, hasUnsaved: boolean): boolean {
    const theirs = this.#read(text);
    if ((theirs.origin ?? this.#origin) !== this.#origin) return false;
    const [own, other] = [this.session.game, theirs.game].map((game) =>
      [JSON.stringify(game.setup), ...outlineOf(game), ''].join(),
    );
    if (hasUnsaved && own.startsWith(other)) return true;
    if (hasUnsaved && !other.startsWith(own)) return false;
    this.#begin(theirs);
    return true;
  }

  #write(origin?: string, limit?: number): string {
    const { people, level } = this.chosen;
    return saveGame(this.engine.format, this.session.game, { people, level, origin }, limit);
  }

  #takeUp(stored: StoredText): void {
    const { game } = this.session;
    // The origin leaves out any chance that this visit added.
    const { setup } = isGiven(this.options.seed) ? game : this.engine.create(this.options);
    this.#origin = JSON.stringify([setup, recordOf(game)]);
    this.#stored = stored;
    const found = stored.read((text) => within('persist', () => this.#read(text)));
    if (found && (found.origin ?? this.#origin) === this.#origin) this.#begin(found);
  }

  #begin(start: Start<G>): void {
    const mode = readWord('mode', this.options.mode, MODES);
    this.session = new Session(start.game, mode, this.#seatsFor(start));
    this.#start = start;
    this.aside = undefined;
  }

  #levelOf(chosen: Chosen): string {
    const level = readWord('level', this.#seatOptions.level, this.engine.levels, 'medium');
    return chosen.level ?? level;
  }

  #seatsFor({ game, reader, chosen }: Start<G>, options = this.#seatOptions): Seats {
    const level = this.#levelOf(chosen);
    const readPlayer = (name: string) => {
      if (this.engine.readPlayer) return this.engine.readPlayer(game, name);
      if (game.players.includes(name)) return name;
      const allowed = [...game.players, 'all', 'none'].join(', ');
      throw problem('unknown-value', { text: name, allowed });
    };
    const source = chosen.people === undefined ? options : chosen;
    const seats = readSeats(source, reader, game.players.length, readPlayer);
    return { ...seats, think: () => this.engine.think(game, level, seats.isComputer) };
  }

  #read(text: string): Start<G> & { origin: unknown } {
    const engine = this.engine;
    const { game, extras } = loadGame(engine.format, text, (setup) => engine.create(setup));
    const { people, level, origin } = extras as Chosen & { origin: unknown };
    const hasSamePlayers = game.players.join() === this.session.game.players.join();
    const opener = game.length > 0 ? game.recorded(0).player : game.turn;
    return within('save', () => {
      const chosen = {
        people: people === undefined ? people : within('people', () => tidy(people)),
        level: isGiven(level) ? readWord('level', level, engine.levels) : undefined,
      };
      const start = { game, reader: hasSamePlayers ? this.#start.reader : opener, chosen };
      // This throws if the save names people who are not in its game.
      this.#seatsFor(start, {});
      return { ...start, origin };
    });
  }
}
