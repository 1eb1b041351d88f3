import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { parseNumber, parseNumbers } from '../../../dist/esm/subjects/strength/engine/reading.js';

describe('a number typed into a field', () => {
  for (const [base, expected, ...texts] of [
    [10, 1000n, '1000', '1 000', '1\u00a0000', '1\u202f000', "1'000", '1_000', '１０００'],
    [10, 1000000n, '1 000 000', '1,000,000', '1.000.000'],
    [10, 7n, '007', '+7', ' 7\n', '\u200e7'],
    [10, 0n, '0', '000'],
    [10, 10n ** 100n - 1n, '9'.repeat(100), `00${'9'.repeat(100)}`],
    [2, 165n, '10100101', '1010 0101'],
    [16, 0xacen, 'ace', 'ACE', 'aCe', 'АСЕ'],
    [36, 1295n, 'zz', 'ZZ'],
  ]) {
    it(`is read in base ${base}, however “${texts[0].slice(0, 10)}” is written`, () => {
      for (const text of texts) assert.equal(parseNumber(text, base), expected, text);
    });
  }

  for (const [code, base, ...texts] of [
    ['no-number', 10, '', '  '],
    ['negative', 10, '-5', '−5', '– 5'],
    ['negative', 16, '-a'],
    ['fraction', 10, '1.5', '.5', '1/2', '½'],
    ['fraction', 16, 'a.8'],
    ['ambiguous-number', 10, '1,5', '1,000', '1.000', '12 34', '1, 2'],
    ['bad-digit', 10, '12a', '1e5', '10²', '5%', '+', '_'],
    ['bad-digit', 2, '102'],
    ['bad-digit', 16, 'fg', '0x1f', '_', "'"],
    ['too-many-digits', 10, '1'.repeat(101)],
    ['too-many-digits', 2, '1'.repeat(101)],
  ]) {
    it(`is refused as ${code} in base ${base}`, () => {
      for (const text of texts) assert.throws(() => parseNumber(text, base), { code }, text);
    });
  }
});

describe('a list of numbers', () => {
  const read = (input) => parseNumbers(input, 10, 2, 3);

  it('is split by spaces, which never group digits', () => {
    for (const input of ['1 200', '1, 200', '1;200', ' 1\n200, ', [1, 200], ['1', 200n]]) {
      assert.deepEqual(read(input), [1n, 200n], String(input));
    }
  });

  it('is not guessed at when a comma has no space after it', () => {
    assert.throws(() => read('1,200 3'), { code: 'ambiguous-number' });
  });

  it('says how many numbers are needed', () => {
    assert.throws(() => read('1'), { message: 'from 2 to 3 numbers are needed, not 1' });
    assert.throws(() => read('1 2 3 4'), { message: 'from 2 to 3 numbers are needed, not 4' });
  });
});
