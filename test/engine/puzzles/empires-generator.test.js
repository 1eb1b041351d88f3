import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { createGame } from '../../../dist/esm/subjects/empires/engine/index.js';
import { generateQuestion } from '../../../dist/esm/subjects/empires/puzzle/generator.js';
import { BASES, DIFFICULTIES, outcomeOf, rightMoves, seeds, subsets } from './support.js';

const frozen = JSON.parse(
  readFileSync(new URL('../../fixtures/empires-puzzles.json', import.meta.url)),
);

describe('a generated Empires puzzle', () => {
  for (const goal of ['strongest', 'safe', 'total']) {
    for (const difficulty of DIFFICULTIES) {
      it(`for “${goal}”, ${difficulty}, offers one best capture and a greedier wrong one`, () => {
        for (const base of BASES) {
          for (const seed of seeds(2)) {
            const {
              game: start,
              choices,
              target,
            } = generateQuestion({ goal, base }, seed, difficulty);
            const { layout, owners, turn } = start;
            const game = createGame({ layout, owners, turn, base });
            const outcome = (move) => outcomeOf(game, move, base);
            const every = subsets(game.takeable()).map((cells) => outcome(cells.join(' ')));
            const best = rightMoves(every, { goal, target, base });
            const right = choices.filter(({ move }) => best.includes(move));
            const where = `base ${base}, seed ${seed}`;
            assert.deepEqual([choices.length, right.length], [3, 1], where);
            assert.deepEqual(
              choices.filter(({ correct }) => correct),
              right,
              where,
            );
            const { total } = outcome(right[0].move);
            assert.ok(
              choices.some(({ move }) => outcome(move).total > total),
              where,
            );
          }
        }
      });
    }
  }

  it('puts the right answer under every letter', () => {
    const letters = seeds(20).map(
      (seed) => generateQuestion({}, seed, 'easy').choices.find(({ correct }) => correct).label,
    );
    assert.deepEqual([...new Set(letters)].sort(), ['A', 'B', 'C']);
  });

  it('is the same in every release', () => {
    assert.equal(Object.keys(frozen).length, 12);
    for (const [recipe, expected] of Object.entries(frozen)) {
      const [goal, difficulty, base, seed] = recipe.split(' ');
      const { game, target, choices } = generateQuestion({ goal, base }, seed, difficulty);
      const moves = choices.map(({ move }) => move).join(', ');
      assert.deepEqual([game.layout, game.owners, game.turn, target, moves], expected, recipe);
    }
  });
});
