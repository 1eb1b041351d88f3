import type { Game, GameResult, RecordedMove, Setup } from './game.js';
import { problem } from './problems.js';

const LONGEST_GAME = 50_000;

/** The history of a game whose positions are small enough to keep one for every move. */
export abstract class PositionGame<Position extends { readonly turn: string }> implements Game {
  abstract readonly players: readonly string[];
  abstract readonly setup: Setup;
  /** @internal */
  readonly longest = LONGEST_GAME;
  #positions: Position[];
  #moves: string[] = [];
  #index = 0;

  constructor(start: Position) {
    this.#positions = [start];
  }

  abstract get result(): GameResult | null;

  /** A move's canonical form, and the position that it leads to. Throws if it is not legal. */
  protected abstract after(move: string): { move: string; position: Position };

  get position(): Position {
    return this.#positions[this.#index];
  }

  get turn(): Position['turn'] {
    return this.position.turn;
  }

  get index(): number {
    return this.#index;
  }

  get length(): number {
    return this.#moves.length;
  }

  /** @internal The position after `index` moves. */
  positionAt(index: number): Position {
    return this.#positions[index];
  }

  recorded(index: number): RecordedMove {
    return { move: this.#moves[index], player: this.#positions[index].turn };
  }

  check(move: string): string {
    return this.#read(move).move;
  }

  play(text: string): string {
    const { move, position } = this.#read(text);
    // Any undone moves are dropped.
    this.#moves.length = this.#index++;
    this.#positions.length = this.#index;
    this.#moves.push(move);
    this.#positions.push(position);
    return move;
  }

  undo(): boolean {
    if (this.#index === 0) return false;
    this.#index--;
    return true;
  }

  redo(): boolean {
    if (this.#index === this.length) return false;
    this.#index++;
    return true;
  }

  #read(move: string) {
    if (this.result) throw problem('game-over');
    if (this.#index === LONGEST_GAME) throw problem('too-long', { limit: LONGEST_GAME });
    return this.after(move);
  }
}
