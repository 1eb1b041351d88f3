import type { Game } from '../../core/game.js';
import { seek } from '../../core/seek.js';
import type { Work } from '../../core/work.js';
import type { MoveDetail } from '../events.js';

export const MODES = ['play', 'replay', 'diagram'] as const;
export type Mode = (typeof MODES)[number];

/** Who is played by the computer, and how it finds a move. */
export interface Seats {
  readonly hasPeople: boolean;
  readonly hasComputers: boolean;
  readonly isComputer: (player: string) => boolean;
  readonly think: () => string | Work<string>;
}

/** A game at a table: who plays it, and whether it is running, paused or being looked back on. */
export class Session<G extends Game> {
  #paused: boolean;
  /** The reader has stepped into the past, where the computer must not play over the record. */
  #browsing: boolean;

  constructor(
    readonly game: G,
    readonly mode: Mode,
    readonly seats: Seats,
  ) {
    this.#paused = mode !== 'play';
    this.#browsing = this.canRedo;
  }

  /** True if the reader only watches: a replay, or computers playing each other. */
  get watching(): boolean {
    return this.mode !== 'play' || !this.seats.hasPeople;
  }

  get personToMove(): boolean {
    return this.mode === 'play' && !this.game.result && !this.seats.isComputer(this.game.turn);
  }

  /** True if the game can go on with no decision from a person. */
  get canAdvance(): boolean {
    if (this.mode !== 'play') return this.mode === 'replay' && this.canRedo;
    return !this.game.result && (!this.personToMove || Boolean(this.game.forcedMove));
  }

  get paused(): boolean {
    return this.#paused || (this.#browsing && this.canAdvance);
  }

  get running(): boolean {
    return this.canAdvance && !this.paused;
  }

  get canRedo(): boolean {
    return this.game.index < this.game.length;
  }

  /** Where undo leads: a person's last decision. Null if there is none. */
  get undoTarget(): number | null {
    const earliest = this.game.earliest ?? 0;
    let index = this.game.index - 1;
    while (index >= earliest && !this.#isStop(index)) index--;
    return index < earliest ? null : index;
  }

  /** True if a person has decided any move on record, undone ones included. */
  get hasDecisions(): boolean {
    return !this.watching && this.#nextStop(this.game.earliest ?? 0) < this.game.length;
  }

  get redoTarget(): number {
    return this.#nextStop(Math.min(this.game.index + 1, this.game.length));
  }

  /** A copy in which other people play the same game. */
  withSeats(seats: Seats): Session<G> {
    const session = new Session(this.game, this.mode, seats);
    session.#paused = this.#paused;
    session.#browsing = this.#browsing;
    return session;
  }

  play(text: string, source: MoveDetail['source']): MoveDetail {
    const player = this.game.turn;
    const move = this.game.play(text);
    this.#browsing = false;
    return { move, player, source };
  }

  /** Makes the next move for which no person is needed. It returns nothing if that was on record. */
  *advance(): Work<MoveDetail | undefined> {
    if (this.game.redo()) return;
    const move = (this.personToMove && this.game.forcedMove) || this.seats.think();
    return this.play(typeof move === 'string' ? move : yield* move, 'computer');
  }

  browse(index: number): void {
    seek(this.game, index);
    this.#browsing = this.canRedo;
    if (this.watching) this.#paused = true;
  }

  pause(): void {
    this.#paused = true;
  }

  resume(): void {
    this.#paused = this.#browsing = false;
  }

  /** The first stop at or after `index`, or else the end of the record. */
  #nextStop(index: number): number {
    while (index < this.game.length && !this.#isStop(index)) index++;
    return index;
  }

  /** Undo and redo stop where a person decided, or at every move if the reader only watches. */
  #isStop(index: number): boolean {
    if (this.watching) return true;
    const { player, forced } = this.game.recorded(index);
    return !forced && !this.seats.isComputer(player);
  }
}
