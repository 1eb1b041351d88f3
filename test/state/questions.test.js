import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { findChoice } from '../../dist/esm/kit/puzzle/question.js';
import { EmpiresQuestion } from '../../dist/esm/subjects/empires/puzzle/question.js';
import { LGameQuestion } from '../../dist/esm/subjects/l-game/puzzle/question.js';
import { StrengthQuestion } from '../../dist/esm/subjects/strength/puzzle/question.js';
import { BLOCKING, BLUE_BLOCKED, choices, DRAWING, LOSING, PUZZLE } from './support.js';
import { rightLabels, WIN_IN_ONE, WINNING } from './support.js';

const verdicts = (question, ...moves) => moves.map((move) => question.judge([move]));

describe('an L-game question', () => {
  const ask = (options, written = []) =>
    new LGameQuestion({ position: PUZZLE, ...options }, written);

  it('marks the solver’s choice, unless the author marks another', () => {
    assert.deepEqual(rightLabels(ask({}, choices(LOSING, WINNING, DRAWING))), ['B']);
    const overruled = ask({}, [{ move: DRAWING, correct: true }, ...choices(WINNING, LOSING)]);
    assert.deepEqual(rightLabels(overruled), ['A']);
    assert.deepEqual(
      [DRAWING, WINNING, LOSING].map((move) => overruled.isOverruled(move)),
      [true, true, false],
    );
  });

  it('finds a choice by its letter or its move', () => {
    const question = ask({}, choices(LOSING, WINNING));
    for (const text of ['b', 'В', WINNING.toUpperCase()]) {
      assert.equal(findChoice(question, text).move, WINNING);
    }
    assert.throws(() => findChoice(question, DRAWING), { code: 'unknown-value' });
  });

  it('judges the best move at once, and a win only when it is won', () => {
    const best = ask();
    assert.deepEqual(verdicts(best, best.solution, DRAWING, LOSING), [true, false, false]);
    assert.deepEqual(verdicts(ask({ goal: 'win' }), WINNING, DRAWING), [null, false]);
    assert.equal(ask({ goal: 'win', position: WIN_IN_ONE }).judge([BLOCKING]), true);
  });

  it('is refused if it cannot be solved, or cannot be failed', () => {
    for (const [options, code] of [
      [{ position: undefined, goal: 'win' }, 'goal-out-of-reach'],
      [{ position: '.oo./BR../BRRR/BB..', turn: 'blue' }, 'all-equal'],
      [{ position: BLUE_BLOCKED, turn: 'blue' }, 'game-over'],
    ]) {
      assert.throws(() => ask(options), { code });
    }
  });
});

describe('an Empires question', () => {
  /** Diamonds (19) can take b1 (10), a2 (4) and c2 (6). */
  const ask = (options, written = []) =>
    new EmpiresQuestion({ layout: '2C 10S 7D AH / 4H KD 6C KS', ...options }, written);

  it('asks for the strongest total, among its choices or freely', () => {
    assert.deepEqual(rightLabels(ask({}, choices('b1', 'b1 a2 c2'))), ['B']);
    assert.equal(ask().solution, 'b1 a2 c2');
    assert.deepEqual(verdicts(ask(), 'c2 a2 b1', 'b1'), [true, false]);
  });

  it('takes any capture that reaches a target', () => {
    assert.deepEqual(verdicts(ask({ target: 29 }), 'b1', 'a2 c2', 'a2'), [true, true, false]);
  });

  it('takes no pass for an answer', () => {
    assert.throws(() => ask().check('pass'), { code: 'take-a-card' });
  });

  it('is refused if its target is missing or out of reach', () => {
    assert.throws(() => ask({ goal: 'total' }), { code: 'needs-target' });
    assert.throws(() => ask({ target: 30 }), { code: 'no-solution' });
    assert.throws(() => ask({ target: 29 }, choices('a2', 'c2')), { code: 'no-solution' });
  });
});

describe('a digit strength question', () => {
  const ask = (options, written = []) => new StrengthQuestion(options, written);

  it('offers its numbers as choices, or takes them from its choices', () => {
    assert.deepEqual(rightLabels(ask({ numbers: '43 38' })), ['B']);
    assert.deepEqual(ask({}, choices('43', '38')).position, { numbers: ['43', '38'] });
  });

  it('judges an order', () => {
    const question = ask({ task: 'order', numbers: '8 129 49' });
    assert.deepEqual(verdicts(question, '49 129 8', '129 49 8'), [true, false]);
  });

  it('judges a sum, in any order of its terms', () => {
    const question = ask({ task: 'build', numbers: '4 5 7 10' });
    assert.deepEqual(verdicts(question, '4 5 10', '10 5 4', '4 5'), [true, true, false]);
    assert.throws(() => question.check('4 4'), { code: 'not-offered' });
  });

  it('is refused if it compares a number with itself', () => {
    assert.throws(() => ask({ numbers: '7 7' }), { code: 'repeated-number' });
  });
});
