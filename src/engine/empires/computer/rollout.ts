import { shuffled, type Random } from '../../shared/random.js';
import { decksOf, valueOf } from '../cards.js';
import { IntList } from '../int-list.js';
import type { Match } from '../match.js';
import { sideOf, type Treaty } from '../treaties.js';
import { USUAL_CAUTION } from './candidates.js';
import type { Habits } from './habits.js';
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
  readonly rounds: number;
  /** The table to imagine; see `guessValues`. */
  readonly values: Int32Array;
  /** How the others play. Without it, everyone is usually cautious. */
  readonly habits?: Habits;
  /** The first move, if it is fixed. */
  readonly opening?: readonly number[];
}

/** One imagined game gives up after this much work, so that it fits in a slice of time. */
const MOST_EFFORT = 20_000;
const EFFORT_PER_TURN = 10;

/** Plays on in imagination, hands the totals to `assess`, and puts everything back. */
export function rollOut<T>(
  { territory }: Match,
  { actors, treaties, rounds, values, opening, habits }: Scenario,
  random: Random,
  assess: (totals: Int32Array) => T,
): { result: T; effort: number } {
  const journal = new IntList();
  const sides = actors.map((player) => sideOf(player, treaties));
  const cautions = actors.map((player, seat) =>
    habits && seat > 0 ? habits.guessCaution(player, random) : USUAL_CAUTION,
  );
  let effort = 0;
  return territory.supposing(values, () => {
    for (let round = 0, moved = true; round < rounds && moved && effort < MOST_EFFORT; round++) {
      moved = false;
      actors.forEach((player, seat) => {
        if (!territory.isAlive(player)) return;
        let cells = round === 0 && seat === 0 ? opening : undefined;
        if (!cells) {
          const caution = cautions[seat] * 4 ** (2 * random() - 1);
          const turn = plainCapture(territory, player, sides[seat], caution);
          cells = turn.cells;
          effort += turn.effort + EFFORT_PER_TURN;
        }
        territory.capture(player, cells, journal);
        moved ||= cells.length > 0;
      });
    }
    const result = assess(territory.totals);
    territory.revert(journal, 0, journal.length);
    return { result, effort: effort + EFFORT_PER_TURN };
  });
}
