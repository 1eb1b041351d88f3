import { shuffled, type Random } from './random.js';
import { highest } from './ranking.js';

// A seed must give the same puzzle in every release: what this file draws, and when, is frozen.

const BATCH = 120;
const MOST_LOOKS = 20;
const TRAITS = 48;

/**
 * One of `puzzles`, whose looks do not tell which choice is right. A puzzle is a list of choices
 * with the right one first, and comes back shuffled. `looksOf` measures what shows at a glance.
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
    const looks = choices.map((choice) => looksOf(choice, choices));
    const leads = new Map<number, number>();
    looks.forEach((own, index) =>
      own.forEach((value, at) => {
        const count = (sign: number) =>
          looks.filter((other) => Math.sign(other[at] - value) === sign).length;
        // Each look gives two traits: its value, and its rank among the choices.
        for (const kind of [value & 31, 32 + count(1) * 4 + count(-1)]) {
          const trait = at * TRAITS + kind;
          // The right answer weighs as much as all the others.
          leads.set(trait, (leads.get(trait) ?? 0) + (index ? -1 : choices.length - 1));
        }
      }),
    );
    return { choices, traits: [...leads.keys()], leads: [...leads.values()] };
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
