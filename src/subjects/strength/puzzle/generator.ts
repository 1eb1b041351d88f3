import type { Difficulty } from '../../../core/options.js';
import { pick, seededRandom, shuffled, type Random } from '../../../core/random.js';
import { range } from '../../../core/range.js';
import type { GoalName } from './goals/index.js';
import { diagnoseChoice, MISCONCEPTIONS, type Misconception } from './misconceptions.js';
import { strongestFirst, sumOf, totalsOf } from '../engine/ordering.js';
import { written } from '../engine/strength.js';

// A seed must give the same question in every release: what this file draws, and when, is frozen.

const MOST_DIGITS = { easy: 2, medium: 3, hard: 4 };

const between = (low: number, high: number, random: Random) =>
  low + Math.floor(random() * (high - low + 1));

/** Numbers among which one misconception leads to a wrong answer. */
function trap(count: number, difficulty: Difficulty, base: number, random: Random): bigint[] {
  const aim: Misconception = pick(MISCONCEPTIONS, random);
  // Small bases need more digits to have enough numbers.
  const longest = MOST_DIGITS[difficulty] + (base < 4 ? 2 : 0);
  for (;;) {
    const numbers = range(count).map(() => {
      const length = between(Math.max(1, longest - 2), longest, random);
      return BigInt(between(base ** (length - 1), base ** length - 1, random));
    });
    if (aim === 'missing-digit') {
      const nines = base ** Math.min(2, longest - 1) - 1;
      numbers[0] = BigInt(nines - base * between(0, nines > base ? 1 : 0, random));
      const places = written(numbers[0], base).length;
      numbers[1] = numbers[0] + BigInt(between(1, base - 1, random) * base ** places);
    }
    // In a large base, chance alone would need thousands of draws to give these endings.
    if (base > 10) {
      const radix = BigInt(base);
      if (aim === 'trailing-zeros') numbers[0] -= numbers[0] % radix;
      if (difficulty === 'hard') numbers[3] += (numbers[2] % radix) - (numbers[3] % radix);
    }
    if (new Set(numbers).size < count) continue;
    const [best, ...others] = strongestFirst(numbers, base);
    const isClose = (best - others[0]) % BigInt(base) === 0n;
    const misleads = (picked: bigint) => {
      const found = diagnoseChoice(picked, numbers, base);
      // Among three or more, a wrong answer can point to one misconception alone.
      return found.includes(aim) && (count === 2 || found.length === 1);
    };
    if (others.some(misleads) && (isClose || difficulty !== 'hard'))
      return shuffled(numbers, random);
  }
}

/** Cards whose strongest total needs several of them, but not all. */
function hand(count: number, difficulty: Difficulty, base: number, random: Random): bigint[] {
  const highest = Math.max(base, 10) * { easy: 1, medium: 2, hard: 5 }[difficulty] - 1;
  for (;;) {
    const cards = range(count).map(() => BigInt(between(1, highest, random)));
    const [best] = strongestFirst([...totalsOf(cards).keys()], base);
    if (new Set(cards).size === count && best !== sumOf(cards) && !cards.includes(best))
      return cards;
  }
}

const COUNTS = {
  stronger: { easy: 2, medium: 3, hard: 4 },
  order: { easy: 3, medium: 4, hard: 5 },
  build: { easy: 3, medium: 4, hard: 6 },
};

export function generateNumbers(
  task: GoalName,
  seed: string,
  difficulty: Difficulty,
  base: number,
  _edition: number,
): bigint[] {
  const random = seededRandom(`${seed}/${task}/${difficulty}`);
  return (task === 'build' ? hand : trap)(COUNTS[task][difficulty], difficulty, base, random);
}
