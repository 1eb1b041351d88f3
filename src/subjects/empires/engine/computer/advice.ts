import { seededRandom } from '../../../../core/random.js';
import type { Work } from '../../../../core/work.js';
import type { EmpiresGame } from '../game.js';
import { TABLE_SEATS } from '../rounds.js';
import { MOST_SUMMED, strongestCapture } from '../sums.js';
import { totalWith } from '../total.js';
import { pooled, sideOf, sidesOf } from '../treaties.js';
import { turnSeed } from './choose.js';
import { Habits } from './habits.js';
import { actorsAround, lookAhead } from './look-ahead.js';
import { guessValues, Rollout } from './rollout.js';

/** In a crowd only the neighbours are played, which holds good for a few rounds at most. */
const TRIALS = { count: 32, effort: 250_000, rounds: 12, roundsInACrowd: 3 };

export interface Advice {
  readonly cells: readonly number[];
  /** The total that they make, and the total that taking everything would. */
  readonly total: number;
  readonly totalOfAll: number;
  /**
   * `all` takes every card, and `allies` all but those of allies. The others did better than both
   * in trial games: a `pass`, a `stronger` total while a rival is left to fear, or `ahead`.
   */
  readonly reason: 'all' | 'allies' | 'pass' | 'stronger' | 'ahead';
}

/** The capture that wins the most trial games, and then the most points. A tie goes to the earlier. */
function* bestInTrials(
  game: EmpiresGame,
  captures: readonly (readonly number[])[],
): Work<readonly number[]> {
  const { match } = game;
  const { treaties, territory } = match;
  const actors = actorsAround(match);
  const [ours, ...others] = sidesOf(actors, treaties);
  const rounds = territory.order.count > TABLE_SEATS ? TRIALS.roundsInACrowd : TRIALS.rounds;
  const habits = new Habits();
  habits.study(match);
  const field = captures.map((cells) => ({ cells, wins: 0, points: 0 }));
  for (let trial = 0, effort = 0; trial < TRIALS.count && effort < TRIALS.effort; trial++) {
    const seed = `${turnSeed(game)}/advice/${trial}`;
    const random = seededRandom(seed);
    const values = guessValues(match, random);
    const tempers = actors.map((actor, seat) =>
      seat === 0 ? 'shrewd' : habits.guessTemper(actor, random),
    );
    for (const entry of field) {
      yield;
      const luck = seededRandom(`${seed}/luck`);
      const rollout = new Rollout(match, { actors, treaties, values, tempers }, luck);
      const totals = rollout.totalsAfter(rounds, entry.cells);
      const points = pooled(ours, totals);
      entry.points += points;
      if (others.every((side) => pooled(side, totals) < points)) entry.wins++;
      effort += rollout.effort;
    }
  }
  return field.sort((a, b) => b.wins - a.wins || b.points - a.points)[0].cells;
}

/** True if someone outside the player's side would still have cards after this capture. */
function leavesRival({ match }: EmpiresGame, cells: readonly number[]): boolean {
  const { territory, player, treaties } = match;
  const allies = new Set(sideOf(player, treaties));
  return territory.after(player, cells, () =>
    territory.order.from(player).some((other) => !allies.has(other)),
  );
}

/**
 * What to take, and why. `hard` plays only to win, and may dawdle once it has, so its choice
 * stands only if it does better than taking everything when both are played out.
 */
export function* advise(game: EmpiresGame): Work<Advice> {
  const { match } = game;
  const { territory, player, treaties } = match;
  const allies = new Set(sideOf(player, treaties));
  const all = territory.takeable(player);
  const foreign = all.filter((cell) => !allies.has(territory.owners[cell]));
  const choice = yield* lookAhead(match, turnSeed(game));
  // `choice` is part of `foreign`, which is part of `all`, so two of equal length are the same.
  const field = [...new Map([foreign, all, choice].map((each) => [each.length, each])).values()];
  const cells = field.length > 1 ? yield* bestInTrials(game, field) : all;
  const [total, totalOfAll] = [cells, all].map((taken) => totalWith(match, taken));
  const because = (reason: Advice['reason']) => ({ cells, total, totalOfAll, reason });
  if (cells.length === all.length) return because('all');
  if (cells.length === foreign.length) return because('allies');
  if (cells.length === 0) return because('pass');
  const isForStrength =
    all.length <= MOST_SUMMED &&
    total !== totalOfAll &&
    total === totalWith(match, strongestCapture(match, all)) &&
    leavesRival(game, all);
  return because(isForStrength ? 'stronger' : 'ahead');
}
