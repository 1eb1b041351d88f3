import { within } from '../../../core/errors.js';
import type { GameResult } from '../../../core/game.js';
import { isGiven, readWord, seedToKeep, type Option } from '../../../core/options.js';
import { PositionGame } from '../../../core/position-game.js';
import { formatMove, formatPosition, parseMove, parsePosition, START } from './notation.js';
import {
  canMove,
  opponentOf,
  play,
  PLAYERS,
  readRules,
  type Move,
  type Player,
  type Position,
  type Rules,
} from './rules.js';

export interface LGameOptions {
  position?: Option;
  turn?: Option<Player>;
  rules?: Option<Rules>;
  /** Fixes the computer's choice among moves that it likes equally. */
  seed?: Option<number>;
}

export class LGame extends PositionGame<Position> {
  readonly players = PLAYERS;
  /** @internal */
  readonly longestWritten = 30_000;
  readonly setup: Readonly<{ position: string; turn: Player; rules: Rules; seed: string }>;
  /** A long game repeats its moves, and reading them is most of loading it. */
  #read = new Map<string, [parsed: Move, canonical: string]>();

  constructor(options: LGameOptions) {
    const turn = readWord('turn', options.turn, PLAYERS);
    const text = isGiven(options.position) ? options.position : START;
    const start = within('position', () => parsePosition(text, turn));
    super(start);
    this.setup = Object.freeze({
      position: formatPosition(start),
      turn,
      rules: readRules(options.rules),
      seed: seedToKeep(options.seed),
    });
  }

  get result(): GameResult | null {
    if (canMove(this.position)) return null;
    const winner = this.setup.rules === 'misere' ? this.turn : opponentOf(this.turn);
    return { reason: 'blocked', winners: [winner] };
  }

  protected after(text: string) {
    const [parsed = parseMove(text), move = formatMove(parsed)] = this.#read.get(text) ?? [];
    this.#read.set(text, [parsed, move]);
    return { position: play(this.position, parsed, this.setup.rules), move };
  }
}

export const createGame = (options: LGameOptions = {}): LGame => new LGame(options);
