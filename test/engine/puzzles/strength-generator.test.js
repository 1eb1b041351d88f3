import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { generateQuestion } from '../../../dist/esm/subjects/strength/puzzle/question.js';
import { BASES, DIFFICULTIES, seeds, strengthKey, strongest, subsets } from './support.js';

const frozen = JSON.parse(
  readFileSync(new URL('../../fixtures/strength-puzzles.json', import.meta.url)),
);
const COUNTS = { stronger: [2, 3, 4], order: [3, 4, 5], build: [3, 4, 6] };

const sum = (numbers) => numbers.reduce((a, b) => a + b);

/** Checks a task at every difficulty and in every base. */
function eachBatch(task, count, check) {
  for (const [level, difficulty] of DIFFICULTIES.entries()) {
    for (const base of BASES) {
      const batch = seeds(count).map((seed) => generateQuestion({ task, base }, seed, difficulty));
      const where = `${difficulty}, base ${base}`;
      for (const { numbers } of batch) {
        assert.equal(new Set(numbers).size, COUNTS[task][level], where);
      }
      check(batch, base, where);
    }
  }
}

const isRight = (question, answer) =>
  question.judge([answer.map((number) => number.toString(question.base)).join(' ')]);

describe('generated strength questions', () => {
  it('ask for the strongest, anywhere in the list, and aim at all four misconceptions', () => {
    eachBatch('stronger', 30, (batch, base, where) => {
      const traps = batch.map((task) => task.numbers.flatMap((n) => task.diagnose([n])));
      const places = batch.map(({ choices }) => choices.findIndex(({ correct }) => correct));
      assert.deepEqual(
        places,
        batch.map(({ numbers }) => numbers.indexOf(strongest(numbers, base))),
        where,
      );
      assert.equal(new Set(places).size, batch[0].numbers.length, where);
      assert.equal(traps.filter((found) => found.length === 0).length, 0, where);
      assert.deepEqual(
        [...new Set(traps.flat())].sort(),
        ['larger', 'missing-digit', 'reversed', 'trailing-zeros'],
        where,
      );
    });
  });

  it('ask for an order that only strength gives', () => {
    eachBatch('order', 10, (batch, base, where) => {
      for (const task of batch) {
        const order = task.numbers.toSorted((a, b) =>
          strengthKey(a, base) > strengthKey(b, base) ? -1 : 1,
        );
        assert.deepEqual(task.best, order, where);
        assert.equal(isRight(task, [...order.slice(0, -2), order.at(-1), order.at(-2)]), false);
      }
    });
  });

  it('deal cards of which several, but not all, make the strongest total', () => {
    eachBatch('build', 20, (batch, base, where) => {
      for (const task of batch) {
        const hands = subsets(task.numbers);
        const best = strongest(hands.map(sum), base);
        const right = hands.filter((hand) => sum(hand) === best);
        assert.deepEqual(
          hands.filter((hand) => isRight(task, hand)),
          right,
          where,
        );
        assert.ok(
          right.every(({ length }) => length > 1 && length < task.numbers.length),
          where,
        );
      }
    });
  });

  it('are not decided by the last digit alone when hard', () => {
    for (const base of BASES) {
      for (const seed of seeds(10)) {
        const { best: solution } = generateQuestion({ task: 'order', base }, seed, 'hard');
        assert.equal(solution[0] % BigInt(base), solution[1] % BigInt(base));
      }
    }
  });

  it('are the same in every release', () => {
    assert.equal(Object.keys(frozen).length, 45);
    for (const [recipe, expected] of Object.entries(frozen)) {
      const [task, difficulty, base, seed] = recipe.split(' ');
      const { numbers } = generateQuestion({ task, base }, seed, difficulty);
      assert.equal(numbers.map((n) => n.toString(Number(base))).join(' '), expected, recipe);
    }
  });
});
