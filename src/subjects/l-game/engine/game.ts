import { within } from '../../../core/errors.js';
import type { Game, GameResult, RecordedMove } from '../../../core/game.js';
import { isGiven, readWord, seedToKeep, type Option } from '../../../core/options.js';
import { problem } from '../../../core/problems.js';
import { formatMove, formatPosition, parseMove, parsePosition, START } from './notation.js';
import { applyMove, legalPlacements, opponentOf, PLAYERS, readRules } from './rules.js';
import type { Player, Position, Rules } from './rules.js';

export interface LGameOptions {
  position?: Option;
  turn?: Option<Player>;
  rules?: Option<Rules>;
  /** Fixes the computer's choice among moves that it likes equally. */
  seed?: Option<number>;
}

const LONGEST_GAME = 50_000;

export class LGame implements Game {
  readonly players = PLAYERS;
  /** @internal */
  readonly longest = LONGEST_GAME;
  readonly setup: Readonly<{ position: string; turn: Player; rules: Rules; seed: string }>;
  #positions: Position[];
  #moves: string[] = [];
  #index = 0;

  constructor(options: LGameOptions) {
    const turn = readWord('turn', options.turn, PLAYERS);
    const text = isGiven(options.position) ? options.position : START;
    const start = within('position', () => parsePosition(text, turn));
    this.#positions = [start];
    this.setup = Object.freeze({
      position: formatPosition(start),
      turn,
      rules: readRules(options.rules),
      seed: seedToKeep(options.seed),
    });
  }

  get position(): Position {
    return this.#positions[this.#index];
  }

  get turn(): Player {
    return this.position.turn;
  }

  get index(): number {
    return this.#index;
  }

  get length(): number {
    return this.#moves.length;
  }

  get result(): GameResult | null {
    if (legalPlacements(this.position).length > 0) return null;
    const winner = this.setup.rules === 'misere' ? this.turn : opponentOf(this.turn);
    return { reason: 'blocked', winners: [winner] };
  }

  recorded(index: number): RecordedMove {
    return { move: this.#moves[index], player: this.#positions[index].turn };
  }

  check(move: string): string {
    return this.#read(move).text;
  }

  play(move: string): string {
    const { text, position } = this.#read(move);
    this.#moves.splice(this.#index, Infinity, text);
    this.#positions.splice(++this.#index, Infinity, position);
    return text;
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

  #read(text: string) {
    if (this.result) throw problem('game-over');
    if (this.#index === LONGEST_GAME) throw problem('too-long', { limit: LONGEST_GAME });
    const move = parseMove(text);
    return { position: applyMove(this.position, move, this.setup.rules), text: formatMove(move) };
  }
}

export const createGame = (options: LGameOptions = {}): LGame => new LGame(options);
