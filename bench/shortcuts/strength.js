import { decidingDigit, strength } from '../../dist/esm/subjects/strength/engine/strength.js';
import { generateQuestion } from '../../dist/esm/subjects/strength/puzzle/question.js';
import { searchChoices, searchOrders, searchSets, shared, subsetsOf, sum } from './family.js';

const digitsOf = (number, base) => [...number.toString(base)].map((digit) => parseInt(digit, base));

function looksOf(number, numbers, base) {
  const digits = digitsOf(number, base);
  const others = numbers.filter((other) => other !== number);
  return {
    size: number,
    length: digits.length,
    'first digit': digits[0],
    'digit sum': sum(digits),
    'top digit': Math.max(...digits),
    'bottom digit': Math.min(...digits),
    'different digits': new Set(digits).size,
    zeros: digits.filter((digit) => digit === 0).length,
    'digits like the others': sum(others.map((other) => shared(digits, digitsOf(other, base)))),
    'gap to the nearest': Math.min(...others.map((other) => Math.abs(other - number))),
  };
}

function describe(question, task) {
  const { base } = question;
  const numbers = question.numbers.map(Number);
  const best = question.best.map(Number);
  const reversed = (number) =>
    digitsOf(number, base).reduceRight((value, digit) => value * base + digit);
  const top = Math.max(...numbers.map(reversed));
  const items = numbers.map((number) => ({
    looks: looksOf(number, numbers, base),
    // The runner-up is the strongest of the shorter numbers, and finding that is the idea itself.
    halfIdeas: {
      'reversed number': task === 'stronger' ? Number(reversed(number) === top) : reversed(number),
    },
    right: number === best[0],
  }));
  const identity = () => numbers.toSorted((a, b) => a - b).join();
  const places = (a, b) => decidingDigit(a, b, base)?.place ?? 0;
  if (task === 'stronger') {
    return { items, identity, effort: sum(numbers.map((number) => places(number, best[0]))) };
  }
  if (task === 'order') {
    const effort = sum(best.slice(1).map((number, at) => places(number, best[at])));
    return { items, identity, effort, order: best.map((number) => numbers.indexOf(number)) };
  }
  // Here the idea is the strength of the total, so a single card's strength is a shortcut.
  for (const { looks } of items) {
    Object.assign(looks, { strength: strength(looks.size, base), oddness: looks.size % 2 });
  }
  const totalOf = (set) => sum(set.map((at) => numbers[at]));
  const all = subsetsOf([...numbers.keys()]);
  const sets = all.filter((set) => totalOf(set) === sum(best));
  return { items, identity, sets, effort: all.length / sets.length };
}

const SEARCHES = { stronger: searchChoices, order: searchOrders, build: searchSets };

export default Object.entries(SEARCHES).map(([task, search]) => ({
  name: `Digit strength, ${task}`,
  effort: task === 'build' ? 'sets per right one' : 'digits to compare',
  hasBase: true,
  search,
  generate: (seed, difficulty, edition, base) =>
    generateQuestion({ task, base }, seed, difficulty, edition),
  describe: (question) => describe(question, task),
}));
