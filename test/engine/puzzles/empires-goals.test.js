import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame } from '../../../dist/esm/subjects/empires/engine/index.js';
import { EmpiresQuestion } from '../../../dist/esm/subjects/empires/puzzle/question.js';
import { seededRandom } from '../../../dist/esm/core/random.js';
import { BASES, outcomeOf, rightMoves, seeds, subsets } from './support.js';

const TABLES = {
  cards: { game: 'kings', players: 4 },
  'cards, where capitals fall': { game: 'queens', players: 4, capital: 'falls', joker: 50 },
  'a number grid with many zeros': { game: 'empires', size: '4x4', values: '0-3' },
};

/** Positions in mid-game, each with the outcome of every capture. */
function positionsOn(table) {
  return seeds(40).flatMap((seed) => {
    const base = BASES[seed % BASES.length];
    const random = seededRandom(seed);
    const game = createGame({ ...table, base, seed });
    const some = () => game.takeable().filter(() => random() < 0.6);
    while (game.index < 5 + (seed % 9) && !game.result) game.play(some().join(' ') || 'pass');
    const takeable = game.result ? [] : game.takeable();
    if (takeable.length === 0 || takeable.length > 8) return [];
    const { layout, owners, turn } = game;
    const { game: name, capital, joker } = table;
    const options = { game: name, capital, joker, base, layout, owners, turn };
    const outcomes = subsets(takeable).map((cells) => outcomeOf(game, cells.join(' '), base));
    return [{ options, outcomes }];
  });
}

function accepted(options, outcomes) {
  try {
    const task = new EmpiresQuestion(options, []);
    return outcomes.map(({ move }) => move).filter((move) => task.judge([move]));
  } catch (error) {
    return error.code;
  }
}

for (const [name, table] of Object.entries(TABLES)) {
  describe(`Empires goals on ${name}`, () => {
    const positions = positionsOn(table);

    it('are tried on enough positions, with unsafe captures among them', () => {
      const risky = positions.filter(({ outcomes }) => outcomes.some(({ isSafe }) => !isSafe));
      assert.ok(positions.length >= 15 && risky.length >= 4, `${positions.length} ${risky.length}`);
    });

    for (const goal of ['strongest', 'safe', 'total']) {
      it(`accept for “${goal}” exactly what trying every capture finds`, () => {
        for (const { options, outcomes } of positions) {
          const totals = outcomes.map(({ total }) => total);
          const targets = [Math.min(...totals), totals.at(-1) - 1, totals.at(-1) + 1];
          for (const target of goal === 'total' ? targets.filter((n) => n >= 0) : [undefined]) {
            const puzzle = { ...options, goal, target };
            const right = rightMoves(outcomes, puzzle);
            const expected = right.length > 0 ? right : 'no-solution';
            assert.deepEqual(accepted(puzzle, outcomes), expected, JSON.stringify(puzzle));
          }
        }
      });
    }
  });
}

describe('an Empires puzzle with many takeable cards', () => {
  const strip = (count, goal) => {
    const rows = (top, bottom) =>
      [top, bottom].map((word) => Array(count).fill(word).join(' ')).join('/');
    const options = { game: 'empires', layout: rows(1, 0), owners: rows('a1', '.'), goal };
    return new EmpiresQuestion(options, []);
  };

  it('finds the safe capture among 16, and refuses 17', () => {
    assert.ok(strip(16, 'safe').best.length > 0);
    assert.throws(() => strip(17, 'safe'), {
      message: 'goal: 17 cards can be taken; the limit for this goal is 16',
    });
  });

  it('finds the strongest among 200, taking a card even when all are worth nothing', () => {
    assert.equal(strip(200, 'strongest').best.length, 1);
  });
});
