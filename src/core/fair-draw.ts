import { shuffled, type Random } from './random.js';
import { highest } from './ranking.js';

// A seed must give the same puzzle in every release: what this file draws, and when, is frozen.

const BATCH = 160;
const MOST_LOOKS = 32;
const TRAITS = 48;
/** Most shortcuts go by rank, so it weighs more than value. */
const VALUE_WEIGHT = 2;
const RANK_WEIGHT = 3;

/**
 * Two measures for `drawFairly`, over every pair of one cell from each list: how many of the pairs
 * touch, and the total of the steps between them.
 */
export function nearness(first: number[], second: number[], columns: number): number[] {
  const rowOf = (cell: number) => Math.floor(cell / columns);
  let [touching, apart] = [0, 0];
  for (const a of first) {
    for (const b of second) {
      const steps = Math.abs((a % columns) - (b % columns)) + Math.abs(rowOf(a) - rowOf(b));
      apart += steps;
      if (steps === 1) touching++;
    }
  }
  return [touching, apart];
}

/** By trait, how far it sets the first of three choices apart from the other two. */
function leadsIn(looks: number[][]): Int8Array {
  const leads = new Int8Array(looks[0].length * TRAITS);
  looks.forEach((own, index) => {
    // The right answer weighs as much as both the others.
    const share = index ? -1 : 2;
    own.forEach((value, at) => {
      let rank = 0;
      for (const other of looks) rank += other[at] > value ? 4 : other[at] < value ? 1 : 0;
      leads[at * TRAITS + (value & 31)] += share * VALUE_WEIGHT;
      leads[at * TRAITS + 32 + rank] += share * RANK_WEIGHT;
    });
  });
  return leads;
}

/**
 * One of `puzzles`, whose looks do not tell which choice is right. A puzzle is three choices with
 * the right one first, and comes back shuffled. `looksOf` measures what shows at a glance, and each
 * look gives two traits: its value, and its rank among the choices.
 *
 * We fill a batch as if against a pupil who learns from it what right answers look like: each next
 * puzzle is the one in which that helps least. Over the batch, what each look gives away then
 * cancels, as far as the puzzles allow. Stopping at random picks a member.
 */
export function drawFairly<Choice>(
  puzzles: Choice[][],
  looksOf: (choice: Choice, choices: Choice[]) => number[],
  random: Random,
): Choice[] {
  const pool = puzzles.map((choices) => {
    const leads = leadsIn(choices.map((choice) => looksOf(choice, choices)));
    const traits: number[] = [];
    for (let trait = 0; trait < leads.length; trait++) if (leads[trait]) traits.push(trait);
    return { choices, traits, leads: traits.map((trait) => leads[trait]) };
  });
  /** For each trait, how much more often it has marked a right answer than a wrong one. */
  const learnt = new Int32Array(MOST_LOOKS * TRAITS);
  for (let left = random() * BATCH; ; left--) {
    const [next] = highest(pool, ({ traits, leads }) => {
      let help = 0;
      for (let at = 0; at < traits.length; at++)
        help += leads[at] * (2 * learnt[traits[at]] + leads[at]);
      return -help;
    });
    if (left < 1) return shuffled(next.choices, random);
    next.traits.forEach((trait, at) => (learnt[trait] += next.leads[at]));
  }
}
