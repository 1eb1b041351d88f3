// Which game a board plays by link, and whose turn it is to send one. It has no DOM.
import { attempt, BoardletsError } from '../../core/errors.js';
import { playAll, recordOf, type Game } from '../../core/game.js';
import { digestOf, freshSeed } from '../../core/random.js';
import type { Board } from '../board/board.js';
import { readLink, type LinkedGame } from './link.js';
import type { Shelf, ShelvedGame } from './shelf.js';

/** What came of a link, or of a move that another tab had got ahead of. */
type News =
  'arrived' | 'own' | 'old' | 'parted' | 'other' | 'foreign' | 'damaged' | 'newer' | 'overtaken';

const startsWith = (moves: readonly string[], start: readonly string[]) =>
  start.every((move, index) => moves[index] === move);

const digestOfSetup = ({ setup }: Game) => digestOf(JSON.stringify(setup));

export class Correspondence {
  news?: News;
  /** A game that a link has brought, which is opened only if the reader asks. */
  offered?: LinkedGame;
  #board: () => Board<Game>;
  #shelf: Shelf;
  /** The author's set-up and moves, from which every game here starts. */
  #start: { setup: Game['setup']; moves: readonly string[] };
  #game!: Game;
  #id = '';
  #received = 0;
  /** The moves as this tab last saw them on the shelf or in a link. */
  #known: readonly string[] = [];

  constructor(board: () => Board<Game>, shelf: Shelf) {
    const { game } = board().session;
    this.#board = board;
    this.#shelf = shelf;
    this.#start = { setup: game.setup, moves: recordOf(game) };
    this.#beginAfresh();
    this.#resume(shelf.list().find((each) => this.#rebuild(each)));
  }

  get linked(): LinkedGame {
    const game = this.#game;
    const seed = String(game.setup.seed);
    return { id: this.#id, setup: digestOfSetup(game), seed, moves: recordOf(game) };
  }

  /** How many moves had been made before the reader's own turn. */
  get received(): number {
    return this.#received;
  }

  /** True once the reader has moved, and all that is left is to send the link. */
  get isWaiting(): boolean {
    const { game, seats } = this.#board().session;
    if (game.length <= this.#received || game.index < game.length) return false;
    if (game.result) return true;
    const isOthers = game.turn !== this.#reader(game) && !seats.isComputer(game.turn);
    return isOthers && !game.forcedMove;
  }

  /** Takes up a link, unless that would put an earlier or another game in place of the reader's. */
  receive(link: string, isRepeat: boolean): void {
    const theirs = readLink(link);
    if (typeof theirs === 'string') {
      this.news = theirs;
      return;
    }
    const game = this.#rebuild(theirs);
    if (!game) {
      this.news = 'foreign';
      return;
    }
    const ours = this.#shelf.list().find(({ id }) => id === theirs.id);
    const isBusy = this.#game.length > this.#start.moves.length && !this.#game.result;
    const addsNothing = ours !== undefined && startsWith(ours.moves, theirs.moves);
    const isAwaited =
      ours?.id === this.#id &&
      ours.received === ours.moves.length &&
      startsWith(theirs.moves, ours.moves);
    // The link is still in the address after the reader has answered it, or begun another game.
    if (isRepeat && addsNothing && !isAwaited) return;
    if (ours && !startsWith(theirs.moves, ours.moves)) {
      this.#resume(ours);
      [this.news, this.offered] = addsNothing ? ['old', undefined] : ['parted', theirs];
    } else if (isBusy && (!ours || (addsNothing && ours.id !== this.#id)))
      [this.news, this.offered] = ['other', theirs];
    else if (ours?.moves.length === theirs.moves.length && ours.received < ours.moves.length) {
      // It is not stored, so that a look at one's own link changes nothing.
      this.#begin(game, theirs.id, game.length);
      this.news = 'own';
    } else this.#accept(theirs);
  }

  acceptOffer(): void {
    const theirs = this.offered;
    const ours = this.#shelf.list().find(({ id }) => id === theirs?.id);
    // The reader's own version is kept beside it.
    if (ours && this.news === 'parted') this.#shelf.put({ ...ours, id: freshSeed() });
    if (theirs) this.#accept(theirs);
  }

  /** Stores whatever has changed on the board. */
  follow(): void {
    const { game } = this.#board().session;
    if (game !== this.#game) this.#beginAfresh();
    else if (recordOf(game).join() === this.#known.join()) return;
    [this.news, this.offered] = [undefined, undefined];
    const own = this.linked;
    const stored = this.#shelf.list().find(({ id }) => id === own.id);
    const hasMovedOn = stored && stored.moves.join() !== this.#known.join();
    if (hasMovedOn && !startsWith(own.moves, stored.moves)) {
      this.#resume(stored);
      this.news = 'overtaken';
    } else this.#store();
  }

  /** Takes back the moves that the reader has not had an answer to. */
  takeBack(): void {
    const { linked } = this;
    this.#resume({
      ...linked,
      moves: linked.moves.slice(0, this.#received),
      received: this.#received,
    });
    // The shelf still holds them, and is only now brought into line.
    this.#known = linked.moves;
  }

  /** Whoever made the first free move since the link came. */
  #reader(game: Game): string | undefined {
    const { seats } = this.#board().session;
    for (let index = this.#received; index < game.length; index++) {
      const { player, forced } = game.recorded(index);
      if (!forced && !seats.isComputer(player)) return player;
    }
    return game.turn;
  }

  /** Null if the game does not belong on this board. */
  #rebuild({ setup, seed, moves }: LinkedGame): Game | null {
    const game = attempt(() => {
      const made = this.#board().engine.create({ ...this.#dealtBy(seed), seed });
      playAll(made, moves.join());
      return made;
    });
    if (game instanceof BoardletsError || digestOfSetup(game) !== setup) return null;
    return startsWith(recordOf(game), this.#start.moves) ? game : null;
  }

  /** Another seed may deal other players, so it needs the author's options and not this game's. */
  #dealtBy(seed: string): object {
    return seed === this.#start.setup.seed ? this.#start.setup : this.#board().options;
  }

  #accept(theirs: LinkedGame): void {
    this.#resume({ ...theirs, received: theirs.moves.length });
    this.#store();
    [this.news, this.offered] = ['arrived', undefined];
  }

  #resume(shelved?: ShelvedGame): void {
    const game = shelved && this.#rebuild(shelved);
    if (game) this.#begin(game, shelved.id, shelved.received);
  }

  #begin(game: Game, id: string, received: number): void {
    this.#board().begin(game, {});
    [this.#game, this.#id, this.#received, this.#known] = [game, id, received, recordOf(game)];
  }

  #beginAfresh(): void {
    const { game } = this.#board().session;
    [this.#game, this.#id, this.#received] = [game, freshSeed(), game.length];
    this.#known = recordOf(game);
  }

  #store(): void {
    const { linked } = this;
    this.#known = linked.moves;
    this.#shelf.put({ ...linked, received: this.#received });
  }
}
