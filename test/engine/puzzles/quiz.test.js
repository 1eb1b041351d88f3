import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readNumber } from '../../../dist/esm/subjects/quiz/number.js';
import { translator } from '../../../dist/esm/kit/language/translator.js';
import '../../../dist/esm/subjects/quiz/messages/en.js';
import { readQuiz } from '../../../dist/esm/subjects/quiz/question.js';

describe('a typed number', () => {
  for (const [typed, text, value = Number(text)] of [
    ['12', '12'],
    [' +012 ', '12'],
    ['−0,50', '-0.5'],
    ['.5', '0.5'],
    ['-0', '0'],
    ['1.234', '1.234'],
    ['0,125', '0.125'],
    ['1 234,5', '1234.5'],
    ['1\u00a0234', '1234'],
    ['1,234.5', '1234.5'],
    ['1,234,567', '1234567'],
    ['１２', '12'],
    ['3 / 4', '3/4', 0.75],
    ['- 1/8', '-1/8', -0.125],
    [0.25, '0.25'],
  ]) {
    it(`reads “${typed}” as ${text}`, () => assert.deepEqual(readNumber(typed), { value, text }));
  }

  for (const [code, ...samples] of [
    ['two-readings', '1,234', '-12,500'],
    ['not-a-number', 'ten', '1 2', '1 1/2', '1½', '10²', '1/0', '1/2/3', '1e3', '1.2.3', '-', '5%'],
    ['too-precise', '1234567890123456'],
    ['no-answer', '', ' '],
  ]) {
    it(`is refused as ${code}, and never guessed at`, () => {
      for (const typed of samples) assert.throws(() => readNumber(typed), { code }, typed);
    });
  }
});

describe('a quiz question', () => {
  const verdicts = (question, ...answers) => answers.map((answer) => question.judge([answer]));
  const choices = (...marks) => marks.map((correct, index) => ({ correct, text: `${index}` }));

  it('takes a number within its tolerance, the limits included', () => {
    const question = readQuiz({ solution: '0.3', tolerance: '0.1' }, '?', []);
    assert.deepEqual(verdicts(question, '0.2', '0.4', '2/5', '0.19', '0.4001'), [
      true,
      true,
      true,
      false,
      false,
    ]);
  });

  it('wants the very number when it has no tolerance', () => {
    const question = readQuiz({ solution: '1/3' }, '?', []);
    assert.deepEqual(verdicts(question, '2/6', '0.333333'), [true, false]);
    const large = readQuiz({ solution: '999999999999999' }, '?', []);
    assert.deepEqual(verdicts(large, '999999999999999', '999999999999998'), [true, false]);
  });

  it('first hints at a range that holds the number', () => {
    const rangeOf = (solution) =>
      readQuiz({ solution }, '?', [])
        .hints(translator('en'))[0]
        .match(/-?\d+(\.\d+)?/g)
        .join(' ');
    assert.deepEqual(['347', '10', '0.004', '-2/3', '0'].map(rangeOf), [
      '0 1000',
      '0 100',
      '0 0.01',
      '-1 0',
      '-10 10',
    ]);
  });

  it('takes several labels in any order and case', () => {
    const question = readQuiz({}, '?', choices(true, false, true));
    assert.deepEqual(verdicts(question, 'c, a', 'A C A', 'A', 'A B C'), [true, true, false, false]);
    assert.throws(() => question.check('A D'), { code: 'unknown-value' });
  });

  it('may have every choice right only if all must be ticked', () => {
    assert.equal(readQuiz({}, '?', choices(true, true)).solution, 'A B');
    assert.throws(() => readQuiz({ type: 'single' }, '?', choices(true, true)), {
      code: 'all-equal',
    });
  });

  it('refuses a written answer that is empty or too long', () => {
    const question = readQuiz({ type: 'text' }, '?', []);
    assert.equal(question.check(` ${'a'.repeat(1999)}`).length, 1999);
    assert.throws(() => question.check(' '), { code: 'no-answer' });
    assert.throws(() => question.check('a'.repeat(2001)), { code: 'answer-too-long' });
  });
});
