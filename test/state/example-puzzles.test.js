import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { findChoice } from '../../dist/esm/kit/puzzle/question.js';
import {
  answersTo,
  EXAMPLES,
  isPlayedOut,
  lGamePosition,
  wrongFirstMoves,
} from '../support/examples.js';

const verdictOn = (question, move) =>
  question.choices.length > 0
    ? findChoice(question, move).correct
    : question.judge([question.check(move)]);

/** Of a puzzle that is played out, only a wrong first move has a verdict. */
const decidedAnswers = (puzzle) =>
  isPlayedOut(puzzle)
    ? wrongFirstMoves(lGamePosition(puzzle), puzzle.options).map((move) => ({ move, right: false }))
    : answersTo(puzzle);

describe('every puzzle in examples/ takes its right answers and refuses its wrong ones', () => {
  for (const { file, puzzles } of EXAMPLES) {
    for (const [index, puzzle] of puzzles.entries()) {
      if (!puzzle.question) continue;
      it(`${file}, puzzle ${index + 1}`, () => {
        const answers = decidedAnswers(puzzle);
        assert.ok(
          answers.some(({ right }) => !right),
          'no answer is wrong',
        );
        assert.deepEqual(
          answers.map(({ move }) => [move, verdictOn(puzzle.question, move)]),
          answers.map(({ move, right }) => [move, right]),
        );
      });
    }
  }
});
