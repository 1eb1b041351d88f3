import { seededRandom } from '../../../../core/random.js';
import { ranked } from '../../../../core/ranking.js';
import type { Work } from '../../../../core/work.js';
import type { Match } from '../match.js';
import { TABLE_SEATS } from '../rounds.js';
import { sideOf, sidesOf } from '../treaties.js';
import { Appraisal } from './appraisal.js';
import { bestCaptures } from './candidates.js';
import { Habits } from './habits.js';
import { prospectsOf } from './prospects.js';
import { guessValues, Rollout } from './rollout.js';

/** In a crowd, a player looks only at its neighbours, briefly, so that rounds still go by. */
const AT_A_TABLE = { candidates: 14, whims: 12, breadths: [4, 2, 1], effort: 300_000 };
const IN_A_CROWD = { candidates: 4, whims: 0, breadths: [1], effort: 1_500 };
const CANDIDATES_PER_WHIM = 3;
/** With prospects as good as these, more thought would change nothing. */
const SETTLED = 0.995;

/** Who is worth imagining, in order, starting with the player to move. */
export function actorsAround({ territory, player, names }: Match): number[] {
  if (territory.order.count <= TABLE_SEATS) return territory.order.from(player);
  const wait = (rival: number) => (rival - player + names.length) % names.length;
  const rivals = territory.rivals(player).sort((a, b) => wait(a) - wait(b));
  return [player, ...rivals.slice(0, TABLE_SEATS)];
}

/** A pass can keep a strong total, but is worth a thought only if the game would go on. */
function mayWait({ territory, player, passes }: Match): boolean {
  if (territory.order.count > TABLE_SEATS) return false;
  const yetToPass = territory.order.from(player).slice(1, territory.order.count - passes);
  return yetToPass.some((other) => territory.canTake(other));
}

/** The best captures by rule of thumb. Whims find other cards that make the same totals. */
function* shortlist(
  match: Match,
  { candidates, whims }: typeof AT_A_TABLE,
  seed: string,
): Work<number[][]> {
  const { territory, player, treaties } = match;
  const allies = sideOf(player, treaties);
  const { captures } = bestCaptures(new Appraisal(territory, player, allies), candidates);
  const whim = seededRandom(`${seed}/whims`);
  for (let count = 0; count < whims; count++) {
    yield;
    const temper = count % 2 === 0 ? 'shrewd' : 'proud';
    const appraisal = new Appraisal(territory, player, allies, { temper, whim });
    captures.push(...bestCaptures(appraisal, CANDIDATES_PER_WHIM).captures);
  }
  if (mayWait(match)) captures.push([]);
  const distinct = new Map<string, number[]>();
  for (const cells of captures) {
    distinct.set(cells.join(), cells);
    yield;
  }
  return [...distinct.values()];
}

/**
 * Plays each promising capture out many times, dropping the worse half of them at each stage.
 * All captures meet the same luck in a trial, so that few trials are enough to compare them.
 */
export function* lookAhead(match: Match, seed: string): Work<readonly number[]> {
  const { territory, treaties } = match;
  const budget = territory.order.count <= TABLE_SEATS ? AT_A_TABLE : IN_A_CROWD;
  let field = (yield* shortlist(match, budget, seed)).map((cells) => ({ cells, merit: 0 }));
  const actors = actorsAround(match);
  const sides = sidesOf(actors, treaties);
  const assess = () => prospectsOf(territory, sides);

  const habits = new Habits();
  if (budget === AT_A_TABLE && field.length > 1) habits.study(match);

  const effortPerStage = budget.effort / Math.ceil(Math.log2(field.length));
  for (let trial = 0; field.length > 1;) {
    for (let effort = 0; effort < effortPerStage; trial++) {
      const random = seededRandom(`${seed}/guesses/${trial}`);
      const values = guessValues(match, random);
      const tempers = actors.map((player) => habits.guessTemper(player, random));
      if (match.rules.hidden) effort += values.length / 4;
      for (const entry of field) {
        const luck = seededRandom(`${seed}/${trial}`);
        const rollout = new Rollout(match, { actors, treaties, values, tempers }, luck);
        entry.merit += rollout.bestAfter(entry.cells, budget.breadths, assess);
        effort += rollout.effort;
        yield;
      }
    }
    // The first stage keeps the shortlist's order, so a sure winner expands and does not wait.
    const settled = field.find(({ merit }) => merit >= SETTLED * trial);
    if (settled) return settled.cells;
    field = ranked(field, ({ merit }) => merit).slice(0, Math.ceil(field.length / 2));
  }
  return field.at(0)?.cells ?? [];
}
