import { shuffled, type Random } from './random.js';
import { highest } from './ranking.js';

// A seed must give the same puzzle in every release: what this file draws, and when, is frozen.

const BATCH = 24;

/**
 * One of `puzzles`, whose looks do not tell which choice is right. A puzzle is a list of choices
 * with the right one first, and comes back shuffled. `looksOf` measures what shows at a glance.
 *
 * We fill a batch as if against a pupil who learns from it what right answers look like: each next
 * puzzle is the one in which that helps least. Over the batch, what each look and each pair of
 * looks gives away then cancels, as far as the puzzles allow. Stopping at random picks a member.
 */
export function drawFairly<Choice>(
  puzzles: Choice[][],
  looksOf: (choice: Choice, choices: Choice[]) => number[],
  random: Random,
): Choice[] {
  const pool = puzzles.map((choices) => {
    const looks = choices.map((choice) => looksOf(choice, choices));
    // Each look's value, then its rank: the choices below count 1, and those above 8.
    const standings = looks.map((own) =>
      own.concat(
        own.map((value, at) =>
          looks.reduce(
            (sum, other) => sum + (value > other[at] ? 1 : value < other[at] ? 8 : 0),
            0,
          ),
        ),
      ),
    );
    // Leaning on itself puts a puzzle whose choices look alike ahead of one whose choices do not.
    return { choices, standings, lean: likeness(standings, standings) / 4 };
  });
  for (let left = random() * BATCH; ; left--) {
    const [next] = highest(pool, ({ lean }) => -lean);
    if (left < 1) return shuffled(next.choices, random);
    for (const puzzle of pool) puzzle.lean += likeness(puzzle.standings, next.standings);
  }
}

/** Positive if what marks out the right answer in one puzzle also marks it out in the other. */
function likeness(first: number[][], second: number[][]): number {
  const { length } = first;
  let sum = 0;
  for (let a = 0; a < length; a++) {
    for (let b = 0; b < length; b++) {
      let same = 0;
      for (let at = 0; at < first[a].length; at++) same += Number(first[a][at] === second[b][at]);
      // The square counts pairs of looks. The right answer weighs as much as all the others.
      sum += same * same * (a ? -1 : length - 1) * (b ? -1 : length - 1);
    }
  }
  return sum;
}
