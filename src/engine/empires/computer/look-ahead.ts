import { seededRandom } from '../../shared/random.js';
import { ranked } from '../../shared/ranking.js';
import type { Work } from '../../shared/work.js';
import type { Match } from '../match.js';
import { TABLE_SEATS } from '../rounds.js';
import { pooled, sideOf } from '../treaties.js';
import { Habits } from './habits.js';
import { weigh } from './policy.js';
import { guessValues, rollOut } from './rollout.js';

/** In a crowd, a player looks only at its neighbours, briefly, so that rounds still go by. */
const AT_A_TABLE = { candidates: 10, rounds: 8, effort: 240_000 };
const IN_A_CROWD = { candidates: 4, rounds: 2, effort: 1_500 };

function actorsAround({ territory, player, names }: Match): number[] {
  if (territory.order.count <= TABLE_SEATS) return territory.order.from(player);
  const wait = (rival: number) => (rival - player + names.length) % names.length;
  const rivals = territory.rivals(player).sort((a, b) => wait(a) - wait(b));
  return [player, ...rivals.slice(0, TABLE_SEATS)];
}

/**
 * Plays each promising capture out many times, dropping the worse half of them at each stage.
 * All captures meet the same luck in a trial, so that few trials are enough to compare them.
 */
export function* lookAhead(match: Match, seed: string): Work<readonly number[]> {
  const { territory, player, treaties } = match;
  const allies = sideOf(player, treaties);
  const { reach, appeal } = weigh(territory, player, allies);
  const budget = territory.order.count <= TABLE_SEATS ? AT_A_TABLE : IN_A_CROWD;
  let field = ranked(reach.candidates, appeal)
    .filter((candidate) => appeal(candidate) > -Infinity)
    .slice(0, budget.candidates)
    .map((candidate) => ({ cells: reach.cellsOf(candidate), merit: 0 }));

  const actors = actorsAround(match);
  const rivalSides = actors
    .filter((other) => !allies.includes(other))
    .map((other) => sideOf(other, treaties));
  const lead = (totals: Int32Array) => {
    const ours = pooled(allies, totals);
    const theirs = Math.max(0, ...rivalSides.map((side) => pooled(side, totals)));
    return rivalSides.length > 0 ? (ours - theirs) / (ours + theirs + 1) : ours;
  };

  const habits = new Habits();
  if (budget === AT_A_TABLE && field.length > 1) habits.study(match);

  const effortPerStage = budget.effort / Math.ceil(Math.log2(field.length));
  for (let trial = 0; field.length > 1;) {
    for (let effort = 0; effort < effortPerStage; trial++) {
      const values = guessValues(match, seededRandom(`${seed}/cards/${trial}`));
      if (match.rules.hidden) effort += values.length / 4;
      for (const entry of field) {
        const scenario = {
          actors,
          treaties,
          values,
          habits,
          rounds: budget.rounds,
          opening: entry.cells,
        };
        const outcome = rollOut(match, scenario, seededRandom(`${seed}/${trial}`), lead);
        entry.merit += outcome.result;
        effort += outcome.effort;
        yield;
      }
    }
    field = ranked(field, ({ merit }) => merit).slice(0, Math.ceil(field.length / 2));
  }
  return field.at(0)?.cells ?? [];
}
