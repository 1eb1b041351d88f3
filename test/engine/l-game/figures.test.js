import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { applyMove, evaluate, legalMoves, parsePosition } from 'boardlets/engine/l-game';
import { notation, solvePlainly } from '../../support/plain-l-game.js';
import { POSITIONS, resultOf, START, tally } from './support.js';

const FIGURES = {
  classic: { outcomes: { win: 8048, loss: 232, draw: 10088 }, mostMoves: 221 },
  misere: { outcomes: { win: 120, draw: 18248 }, mostMoves: 221 },
  'forced-neutral': { outcomes: { win: 6656, loss: 216, draw: 11496 }, mostMoves: 204 },
  'both-neutrals': { outcomes: { win: 13840, loss: 3328, draw: 1200 }, mostMoves: 476 },
};
const SYMMETRIES = 8;

const positions = POSITIONS.map((text) => parsePosition(text));
const start = parsePosition(START);

for (const [rules, { outcomes, mostMoves }] of Object.entries(FIGURES)) {
  describe(`the ${rules} rules`, () => {
    const moveCounts = new Map();
    before(() => {
      POSITIONS.forEach((text, at) =>
        moveCounts.set(text, legalMoves(positions[at], rules).length),
      );
    });

    it('have the published numbers of won, lost and drawn positions', () => {
      assert.deepEqual(tally(positions.map((each) => evaluate(each, rules).outcome)), outcomes);
    });

    it(`offer at most ${mostMoves} moves`, () => {
      assert.equal(Math.max(...moveCounts.values()), mostMoves);
    });

    it('start from a draw', () => {
      assert.deepEqual(evaluate(start, rules), { outcome: 'draw', plies: null });
    });

    it('agree with the plain solver on every position', () => {
      const solved = solvePlainly(rules);
      assert.equal(solved.length, 18368);
      for (const { position: plain, outcome, plies, moves } of solved) {
        const text = notation(plain);
        const position = parsePosition(text);
        assert.deepEqual(
          { text, ...evaluate(position, rules), moves: moveCounts.get(text) },
          { text, outcome, plies, moves },
        );
      }
    });
  });
}

describe('the classic game', () => {
  const classesByPlies = (wanted) =>
    Object.entries(
      tally(
        positions
          .map((position) => evaluate(position))
          .filter(({ outcome }) => outcome === wanted)
          .map(({ plies }) => plies),
      ),
    ).map(([plies, count]) => `${plies}→${count / SYMMETRIES}`);

  it('has the published lost classes', () => {
    assert.deepEqual(classesByPlies('loss'), ['0→15', '2→3', '4→3', '6→5', '8→3']);
  });

  it('has the published won classes', () => {
    assert.deepEqual(classesByPlies('win'), ['1→768', '3→27', '5→81', '7→11', '9→119']);
  });

  it('has the published numbers of move sequences from the start', () => {
    // Sequences that reach the same position are counted together.
    let reached = new Map([[0, { position: start, ways: 1 }]]);
    const totals = [];
    while (totals.length < 4) {
      const next = new Map();
      for (const { position: from, ways } of reached.values()) {
        for (const move of legalMoves(from)) {
          const position = applyMove(from, move);
          const key = (position.red * 2 ** 16 + position.blue) * 2 ** 16 + position.discs;
          next.set(key, { position, ways: ways + (next.get(key)?.ways ?? 0) });
        }
      }
      reached = next;
      totals.push([...next.values()].reduce((sum, { ways }) => sum + ways, 0));
    }
    assert.deepEqual(totals, [65, 7956, 628797, 53599871]);
  });

  it('has 36 first moves that hold the draw', () => {
    const outcomes = legalMoves(start).map((move) => resultOf(start, move).outcome);
    assert.deepEqual(tally(outcomes), { draw: 36, loss: 29 });
  });

  it('has a position with 221 moves, more than de Bono counted', () => {
    assert.equal(legalMoves(parsePosition('RRRo/R..o/...B/.BBB')).length, 221);
  });
});
