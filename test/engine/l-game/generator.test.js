import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { evaluate, formatMove, formatPosition } from 'boardlets/engine/l-game';
import { generatePuzzle } from '../../../dist/esm/subjects/l-game/puzzle/generator.js';
import { resultOf, RULE_SETS, tally } from './support.js';

/** How many plies ahead a reader must look. */
const DEPTHS = { easy: [1, 2], medium: [3, 4], hard: [5, Infinity] };
const RANK = { win: 2, draw: 1, loss: 0 };
const SEEDS = 60;

function gradedPuzzle(seed, difficulty, rules) {
  const { position, moves } = generatePuzzle(String(seed), difficulty, rules);
  const choices = moves.map((move) => ({
    text: formatMove(move),
    ...resultOf(position, move, rules),
  }));
  const [right, ...wrong] = choices.toSorted((a, b) => RANK[b.outcome] - RANK[a.outcome]);
  return { name: `seed ${seed}`, position, choices, right, wrong };
}

for (const rules of RULE_SETS) {
  for (const difficulty of Object.keys(DEPTHS)) {
    describe(`${difficulty} puzzles under ${rules} rules`, () => {
      const puzzles = Array.from({ length: SEEDS }, (_, n) => gradedPuzzle(n, difficulty, rules));

      it('offer red three moves, of which one is the best there is and two do worse', () => {
        for (const { name, position, choices, right, wrong } of puzzles) {
          assert.equal(position.turn, 'red');
          assert.equal(new Set(choices.map(({ text }) => text)).size, 3, name);
          assert.deepEqual(
            { outcome: right.outcome, plies: right.plies },
            evaluate(position, rules),
          );
          assert.ok(RANK[wrong[0].outcome] < RANK[right.outcome], name);
        }
      });

      it('are decided at the depth that the difficulty promises', () => {
        // Nothing in misère is forced more than one ply ahead.
        const [least, most] = DEPTHS[rules === 'misere' ? 'easy' : difficulty];
        for (const { name, choices, right, wrong } of puzzles) {
          const deciding = right.outcome === 'win' ? [right] : wrong;
          assert.ok(
            deciding.every(({ plies }) => plies <= most),
            name,
          );
          assert.ok(
            choices.every(({ plies }) => plies === null || plies >= least),
            name,
          );
        }
      });

      it('give nothing away by the number of discs moved or by the order', () => {
        for (const { name, choices } of puzzles) {
          assert.equal(new Set(choices.map(({ text }) => text.split('-').length)).size, 1, name);
        }
        const places = tally(puzzles.map(({ choices, right }) => choices.indexOf(right)));
        assert.ok(
          [0, 1, 2].every((place) => places[place] >= SEEDS / 6),
          JSON.stringify(places),
        );
      });

      it('differ from seed to seed', () => {
        const positions = new Set(puzzles.map(({ position }) => formatPosition(position)));
        assert.ok(positions.size >= 0.75 * SEEDS, `${positions.size} positions`);
      });
    });
  }
}

describe('a published seed', () => {
  // Pages in the wild rely on these. If this fails, mend the generator, never the fixture.
  it('gives the same puzzle in every release', () => {
    const file = new URL('../../fixtures/l-game-puzzles.json', import.meta.url);
    const frozen = JSON.parse(readFileSync(file, 'utf8'));
    assert.equal(frozen.length, 36);
    for (const { seed, difficulty, rules, ...expected } of frozen) {
      const { position, moves } = generatePuzzle(seed, difficulty, rules);
      assert.deepEqual(
        { position: formatPosition(position), moves: moves.map(formatMove) },
        expected,
      );
    }
  });
});
