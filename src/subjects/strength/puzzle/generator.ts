import type { Difficulty } from '../../../core/options.js';
import { pick, seededRandom, shuffled, type Random } from '../../../core/random.js';
import { range } from '../../../core/range.js';
import type { GoalName } from './goals/index.js';
import { diagnoseChoice, MISCONCEPTIONS, type Misconception } from './misconceptions.js';
import { strongestFirst } from '../engine/ordering.js';
import { compareSmall, written } from '../engine/strength.js';

// A seed must give the same question in every release: what this file draws, and when, is frozen.

const MOST_DIGITS = { easy: 2, medium: 3, hard: 4 };

const between = (low: number, high: number, random: Random) =>
  low + Math.floor(random() * (high - low + 1));

/** Edition 1: numbers among which one misconception leads to a wrong answer. */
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

/** How many last digits all the numbers of an edition 2 puzzle may share. */
const SHARED_DIGITS = { easy: [0], medium: [0, 1], hard: [1] };
const RARELY = 0.1;

/**
 * Edition 2: each number is a head, then the same few digits in an order of its own. That order
 * decides its strength, and the head its size, length and digit sum, so these tell nothing.
 */
function anagrams(
  lengths: number[],
  difficulty: Difficulty,
  base: number,
  random: Random,
): bigint[] {
  const count = lengths.length;
  const someDigits = (length: number) => range(length).map(() => between(0, base - 1, random));
  for (;;) {
    const ending = someDigits(pick(SHARED_DIGITS[difficulty], random));
    // Small bases need more digits to have enough numbers.
    const digits = someDigits(Math.max(Math.min(count, 3), 7 - base));
    const tails = lengths.map(() => [...shuffled(digits, random), ...ending]);
    const heads = lengths.map(
      (length) => length && between(base ** (length - 1), base ** length - 1, random),
    );
    if (heads.some((head, index) => head && heads.indexOf(head) < index)) continue;
    if (new Set(tails.map(String)).size < count) continue;
    // A number with its head missing is a good trap, but always the weaker, so it is kept rare.
    if (random() < RARELY) [heads[1], tails[1]] = [0, tails[0]];
    const numbers = tails.map((tail, index) =>
      BigInt(tail.reduce((number, digit) => number * base + digit, heads[index])),
    );
    if (new Set([0n, ...numbers]).size > count) return shuffled(numbers, random);
  }
}

/** The total of each set of the cards. The bits of an index tell which cards are in the set. */
const totalsOf = (cards: number[]) =>
  cards.reduce((totals, card) => [...totals, ...totals.map((total) => total + card)], [0]);

/** How many hands may fail to fit the places wanted, before other places are tried. */
const PATIENCE = 200;

/** Cards up to `highest`, whose strongest total needs several of them, but not all. */
function hand(count: number, highest: number, base: number, edition: number, random: Random) {
  const byStrength = (a: number, b: number) => compareSmall(a, b, base);
  for (let tries = 0, wanted = 0; ; tries++) {
    // Edition 2 first draws which cards will be right, by their places in order of strength.
    if (edition > 1 && tries % PATIENCE === 0) wanted = between(1, 2 ** count - 1, random);
    const cards = range(count).map(() => between(1, highest, random));
    const totals = totalsOf([...cards].sort(byStrength));
    const best = totals.reduce((a, b) => (byStrength(a, b) > 0 ? a : b));
    if (new Set(cards).size < count || best === totals.at(-1) || cards.includes(best)) continue;
    if (!wanted || totals[wanted] === best) return cards;
  }
}

const COUNTS = {
  stronger: { easy: 2, medium: 3, hard: 4 },
  order: { easy: 3, medium: 4, hard: 5 },
};

/** The heads' lengths. Among equal lengths, turning the numbers round into whole ones would work. */
const HEADS = { stronger: [2, 1, 1, 1], order: [2, 1, 0, 0, 1] };

/** In each edition, how many cards a hand has, and below how many tens they stay. */
const HANDS = [
  { easy: [3, 1], medium: [4, 2], hard: [6, 5] },
  { easy: [4, 4], medium: [5, 4], hard: [6, 5] },
];

export function generateNumbers(
  task: GoalName,
  seed: string,
  difficulty: Difficulty,
  base: number,
  edition: number,
): bigint[] {
  const random = seededRandom(`${seed}/${task}/${difficulty}`);
  if (task === 'build') {
    const [count, tens] = HANDS[edition - 1][difficulty];
    return hand(count, Math.max(base, 10) * tens - 1, base, edition, random).map(BigInt);
  }
  const count = COUNTS[task][difficulty];
  if (edition === 1) return trap(count, difficulty, base, random);
  const stretch = Math.ceil(5 / base);
  const lengths = HEADS[task].slice(0, count).map((length) => length * stretch);
  return anagrams(lengths, difficulty, base, random);
}
