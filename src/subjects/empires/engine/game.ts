import { cellName } from '../../../core/cells.js';
import { within } from '../../../core/errors.js';
import type { Game, GameResult, RecordedMove, Setup } from '../../../core/game.js';
import { listText } from '../../../core/options.js';
import { highest } from '../../../core/ranking.js';
import { written } from '../../strength/engine/strength.js';
import { formatWords } from './layout.js';
import { Match, type Ending } from './match.js';
import { formatMove, readMove } from './moves.js';
import type { EmpiresOptions } from './options.js';
import { formatOwners } from './players.js';
import { canonical, readStart } from './setup.js';
import { scoresOf, sideTotals } from './treaties.js';

type ByPlayer = Record<string, number>;

export interface EmpiresResult extends GameResult {
  readonly reason: Ending;
  readonly scores: Readonly<ByPlayer>;
}

const RANKS = ['principality', 'kingdom', 'empire'] as const;
export type Rank = (typeof RANKS)[number];

export const rankOfTotal = (total: number, base: number): Rank =>
  RANKS[Math.min(written(total, base).length, RANKS.length) - 1];

/** Kings, Queens or Empires, with players and cells by name. */
export class EmpiresGame implements Game {
  /** @internal The same game in numbers, for the board and the computer. */
  readonly match: Match;
  /** @internal */
  readonly longestWritten = 50_000;
  /** It is written out only when asked for, which on the largest tables is slow. */
  #setup: Setup | (() => Setup);
  #result: EmpiresResult | null = null;

  constructor(options: EmpiresOptions) {
    const listed = options.order;
    const order = Array.isArray(listed) ? within('order', () => listText(listed)) : listed;
    const given = { ...options, order };
    const start = readStart(given);
    this.match = new Match(start, options.turn);
    const { turn } = this;
    this.#setup = () => Object.freeze({ ...canonical(given, start), turn });
  }

  get setup(): Setup {
    if (typeof this.#setup === 'function') this.#setup = this.#setup();
    return this.#setup;
  }

  /** Everyone who began the game, in turn order. */
  get players(): readonly string[] {
    return this.match.names;
  }

  get turn(): string {
    return this.players[this.match.player];
  }

  get round(): number {
    return this.match.rounds.current;
  }

  /** How many empires still have cards. */
  get survivors(): number {
    return this.match.territory.order.count;
  }

  get index(): number {
    return this.match.index;
  }

  get length(): number {
    return this.match.record.length;
  }

  /** The earliest index that undo can reach: 0, until a very long game forgets its beginning. */
  get earliest(): number {
    return this.match.record.earliest;
  }

  /** @internal */
  get recordSize(): number {
    return this.earliest > 0 ? Infinity : this.match.record.size;
  }

  /** @internal */
  get forcedMove(): string | null {
    return this.match.territory.canTake(this.match.player) ? null : 'pass';
  }

  get totals(): ByPlayer {
    return this.#byPlayer(this.match.territory.totals);
  }

  /** The treaties in force, each as its members' shares. */
  get treaties(): ByPlayer[] {
    return this.match.treaties.map((treaty) =>
      Object.fromEntries([...treaty].map(([player, share]) => [this.players[player], share])),
    );
  }

  /** The table as the players see it, with `?` for a card that is face down. */
  get layout(): string {
    const { deal, visibility, rules } = this.match;
    if (!rules.hidden) return formatWords(deal.cards ?? deal.values, deal.columns);
    const faces = [...deal.values].map((value, cell) =>
      visibility.isFaceUp(cell) ? (deal.cards?.[cell] ?? value) : '?',
    );
    return formatWords(faces, deal.columns);
  }

  /** Who owns each cell now, in the notation of the `owners` option. */
  get owners(): string {
    const { territory, names, deal } = this.match;
    return formatOwners(territory, names, deal.columns);
  }

  get result(): EmpiresResult | null {
    const { ending, territory, treaties } = this.match;
    if (!ending) return null;
    if (this.#result) return this.#result;
    const sides = sideTotals(territory.totals, treaties);
    const scores = scoresOf(territory.totals, treaties);
    const leaders = highest([...sides.keys()], (player) => sides[player]);
    // A member who is paid nothing has not won. If nobody has a point, the survivors tie.
    const winners = leaders.filter((player) =>
      sides[player] > 0 ? scores[player] > 0 : territory.isAlive(player),
    );
    return (this.#result = {
      reason: ending,
      winners: winners.map((player) => this.players[player]),
      scores: this.#byPlayer(scores),
    });
  }

  total(player: string): number {
    return this.match.territory.totals[this.match.playerNamed(player)];
  }

  rank(player: string): Rank {
    return rankOfTotal(this.total(player), this.match.rules.base);
  }

  /** The cells that the player to move may take, in reading order. */
  takeable(): string[] {
    const { territory, player, deal, ending } = this.match;
    return ending ? [] : territory.takeable(player).map((cell) => cellName(cell, deal.columns));
  }

  recorded(index: number): RecordedMove {
    const { match } = this;
    const { player, forced } = match.record.at(index);
    return { move: formatMove(match, match.moveAt(index)), player: this.players[player], forced };
  }

  check(move: string): string {
    return formatMove(this.match, readMove(this.match, move));
  }

  play(text: string): string {
    const move = readMove(this.match, text);
    this.match.play(move);
    return formatMove(this.match, move);
  }

  undo(): boolean {
    this.#result = null;
    return this.match.undo();
  }

  redo(): boolean {
    return this.match.redo();
  }

  #byPlayer(numbers: ArrayLike<number>): ByPlayer {
    return Object.fromEntries(this.players.map((name, player) => [name, numbers[player]]));
  }
}

export const createGame = (options: EmpiresOptions = {}): EmpiresGame => new EmpiresGame(options);
