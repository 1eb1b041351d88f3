import { within } from '../../../core/errors.js';
import { isGiven } from '../../../core/options.js';
import { tidy } from '../../../core/text.js';
import type { Deal } from './deal.js';
import { IntList } from './int-list.js';
import type { Move } from './moves.js';
import { NOBODY, parsePlayer } from './players.js';
import { problem } from './problems.js';
import { MoveRecord } from './record.js';
import { Rounds } from './rounds.js';
import type { Rules, Start } from './setup.js';
import { Territory } from './territory.js';
import { withTreaty, type Treaty } from './treaties.js';
import { Visibility } from './visibility.js';

export type Ending = 'stalled' | 'repetition' | 'no-progress';

/** The course of a game, in numbers and not names: turns, rounds, treaties and the three endings. */
export class Match {
  readonly deal: Deal;
  readonly rules: Rules;
  readonly names: readonly string[];
  readonly territory: Territory;
  readonly visibility: Visibility;
  readonly record = new MoveRecord();
  readonly rounds = new Rounds();
  /** How many rounds may go by with no empire reaching a new height. */
  readonly patience: number;
  /** The player to move. */
  player: number;
  index = 0;
  passes = 0;
  treaties: readonly Treaty[] = [];

  #numbers: Int32Array;
  #peaks: Int32Array;
  #lastProgress = 0;
  #redoJournal = new IntList();

  constructor(start: Start, turn: unknown) {
    this.deal = start.deal;
    this.rules = start.rules;
    this.names = start.lineup.names;
    this.territory = new Territory(start);
    this.visibility = new Visibility(start);
    this.patience = Math.max(50, 2 * (start.deal.columns + start.deal.rows));
    this.#numbers = start.lineup.numbers;
    this.#peaks = this.territory.totals.slice();
    this.player = within('turn', () => this.#firstPlayer(turn));
    this.rounds.begin(0, this.territory, this.player);
    this.#turnUpBorder();
  }

  get ending(): Ending | null {
    if (this.passes >= this.territory.order.count) return 'stalled';
    if (this.rounds.now.occurrence >= 3) return 'repetition';
    return this.rounds.current - 1 - this.#lastProgress >= this.patience ? 'no-progress' : null;
  }

  /** Takes a name in any of its spellings. */
  playerNamed(name: string): number {
    const player = this.#numbers[parsePlayer(tidy(name), this.deal)];
    if (player === NOBODY) throw problem('unknown-player', { text: name });
    return player;
  }

  moveAt(index: number): Move {
    const treaty = this.record.treaties.get(index);
    return treaty ? { treaty } : { cells: this.record.captures(index).map(({ cell }) => cell) };
  }

  /** Plays a move that is known to be legal. */
  play(move: Move): void {
    const { player, passes, record } = this;
    const before = { player, passes, lastProgress: this.#lastProgress, peak: this.#peaks[player] };
    const forced = move.cells?.length === 0 && !this.territory.canTake(player);
    record.begin(this.index, before, move.cells?.length ?? 0, forced);
    if (move.treaty) record.treaties.set(this.index, move.treaty);
    this.rounds.dropUndone();
    this.#apply(move, record.journal);
  }

  redo(): boolean {
    if (this.index === this.record.length) return false;
    this.#redoJournal.length = 0;
    this.#apply(this.moveAt(this.index), this.#redoJournal);
    return true;
  }

  undo(): boolean {
    const { record, territory, rounds } = this;
    if (this.index === record.earliest) return false;
    if (this.rules.hidden) this.visibility.turnBack(territory.border(this.player), this.index);
    if (rounds.now.index === this.index) rounds.stepBack();
    const entry = record.at(--this.index);
    territory.revert(record.journal, entry.start, entry.end);
    this.player = entry.player;
    this.passes = entry.passes;
    this.#lastProgress = entry.lastProgress;
    this.#peaks[entry.player] = entry.peak;
    if (record.treaties.has(this.index)) {
      this.treaties = [...record.treaties]
        .filter(([signed]) => signed < this.index)
        .reduce<Treaty[]>((current, [, treaty]) => withTreaty(current, treaty), []);
    }
    return true;
  }

  #firstPlayer(turn: unknown): number {
    if (!isGiven(turn)) return this.names.findIndex((_, player) => this.territory.isAlive(player));
    const player = this.playerNamed(tidy(turn));
    if (!this.territory.isAlive(player))
      throw problem('out-of-game', { player: this.names[player] });
    return player;
  }

  #apply({ cells, treaty }: Move, journal: IntList): void {
    const { territory, player } = this;
    this.index++;
    this.passes = cells?.length === 0 ? this.passes + 1 : 0;
    if (treaty) {
      this.treaties = withTreaty(this.treaties, treaty);
      return;
    }
    territory.capture(player, cells, journal);
    if (territory.totals[player] > this.#peaks[player]) {
      this.#peaks[player] = territory.totals[player];
      this.#lastProgress = this.rounds.current;
    }
    this.player = territory.order.after(player);
    if (this.player <= player) this.rounds.begin(this.index, territory, this.player);
    this.#turnUpBorder();
  }

  #turnUpBorder(): void {
    if (!this.rules.hidden || this.ending) return;
    this.visibility.turnUp(this.territory.border(this.player), this.index);
  }
}
