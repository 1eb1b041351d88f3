import { shuffled, type Random } from '../../../../core/random.js';
import { decksOf, valueOf } from '../cards.js';
import { IntList } from '../int-list.js';
import type { Match } from '../match.js';
import type { Territory } from '../territory.js';
import { sideOf, type Treaty } from '../treaties.js';
import { Appraisal, type Temper } from './appraisal.js';
import { bestCaptures } from './candidates.js';
import { plainCapture } from './policy.js';

/** The table with each face-down card replaced by a guess that owes nothing to its real value. */
export function guessValues({ deal, visibility, rules }: Match, random: Random): Int32Array {
  const { cards, values, range, ruler, joker } = deal;
  if (!rules.hidden) return values;
  let guess = () => range[0] + Math.floor(random() * (range[1] - range[0] + 1));
  if (cards) {
    const unseen = decksOf(deal.decks);
    cards.forEach((card, cell) => {
      if (visibility.isFaceUp(cell)) unseen.splice(unseen.indexOf(card), 1);
    });
    const pile = shuffled(unseen, random).map((card) => valueOf(card, ruler, joker));
    guess = () => pile.pop() ?? 0;
  }
  return values.map((value, cell) => (visibility.isFaceUp(cell) ? value : guess()));
}

export interface Scenario {
  /** Who takes part, in order, starting with the player to move. */
  readonly actors: readonly number[];
  readonly treaties: readonly Treaty[];
  /** The table to imagine; see `guessValues`. */
  readonly values: Int32Array;
  /** How each actor plays. */
  readonly tempers: readonly Temper[];
}

/** One imagined future gives up after this much work, so that it fits in a slice of time. */
const MOST_EFFORT = 20_000;
const EFFORT_PER_TURN = 10;

/** One future, played on the real territory. Each public method puts everything back. */
export class Rollout {
  effort = EFFORT_PER_TURN;
  #territory: Territory;
  #scenario: Scenario;
  #random: Random;
  #sides: number[][];
  #journal = new IntList();

  constructor({ territory }: Match, scenario: Scenario, random: Random) {
    this.#territory = territory;
    this.#scenario = scenario;
    this.#random = random;
    this.#sides = scenario.actors.map((player) => sideOf(player, scenario.treaties));
  }

  /** Everyone's totals after so many rounds by rule of thumb, perhaps after an `opening` capture. */
  totalsAfter(rounds: number, opening?: readonly number[]): Int32Array {
    return this.#imagine(() => {
      if (opening) this.#territory.capture(this.#scenario.actors[0], opening, this.#journal);
      for (let round = 0; round < rounds && this.effort < MOST_EFFORT; round++) {
        this.#playFrom(opening && round === 0 ? 1 : 0);
      }
      return this.#territory.totals.slice();
    });
  }

  /**
   * The best that the first actor can reach after this capture, by `assess`. In each later round
   * it tries as many captures as `breadths` says, and the others answer by rule of thumb.
   */
  bestAfter(cells: readonly number[], breadths: readonly number[], assess: () => number): number {
    const territory = this.#territory;
    const [player] = this.#scenario.actors;
    return this.#imagine(() => {
      territory.capture(player, cells, this.#journal);
      this.#playFrom(1);
      if (breadths.length === 0 || !territory.isAlive(player) || this.effort > MOST_EFFORT) {
        this.effort += EFFORT_PER_TURN * this.#sides.length;
        return assess();
      }
      const appraisal = new Appraisal(territory, player, this.#sides[0]);
      const { captures, effort } = bestCaptures(appraisal, breadths[0]);
      this.effort += effort + EFFORT_PER_TURN;
      const endsOnTopDigit = (appraisal.total + 1) % territory.base === 0;
      if (endsOnTopDigit && captures[0].length > 0) captures.push([]);
      const later = breadths.slice(1);
      return Math.max(...captures.map((next) => this.bestAfter(next, later, assess)));
    });
  }

  #imagine<T>(explore: () => T): T {
    const journal = this.#journal;
    const mark = journal.length;
    return this.#territory.supposing(this.#scenario.values, () => {
      const result = explore();
      this.#territory.revert(journal, mark, journal.length);
      journal.length = mark;
      return result;
    });
  }

  /** Plays the rest of a round. */
  #playFrom(firstSeat: number): void {
    const { actors, tempers } = this.#scenario;
    for (let seat = firstSeat; seat < actors.length; seat++) {
      if (!this.#territory.isAlive(actors[seat])) continue;
      const style = { temper: tempers[seat], whim: this.#random };
      const turn = plainCapture(this.#territory, actors[seat], this.#sides[seat], style);
      this.#territory.capture(actors[seat], turn.cells, this.#journal);
      this.effort += turn.effort + EFFORT_PER_TURN;
    }
  }
}
