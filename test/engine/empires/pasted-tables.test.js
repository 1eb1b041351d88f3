import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame } from 'boardlets/engine/empires';

const BLANK = 'this cell is blank, but every cell needs a card or a number';

describe('a pasted layout', () => {
  for (const [expected, texts] of Object.entries({
    '1200 3400 / 5600 7': [
      '1,200\t3,400\n5,600\t7',
      '1 200\t3\u00a0400\r\n5\u202f600\t7\r\n',
      '1 200;3 400\n5’600;7',
      '1,200 3,400 / 5,600 7',
      '1,200, 3,400\n5,600, 7',
      '"1,200","3,400"\n"5,600",7',
      '| 1,200 | 3,400 |\n| 5,600 | 7 |',
    ],
    'KD 10S / 3C KS': [
      '| KD | 10S |\n| 3C | KS |',
      '| KD | 10S |\n|:---|---:|\n| 3C | KS |',
      '|  |  |\n| --- | --- |\n| KD | 10S |\n| 3C | KS |',
      'KD | 10S\n--- | ---\n3C | KS',
      '+----+-----+\n| KD | 10S |\n+----+-----+\n| 3C | KS |\n+----+-----+',
      '```csv\nKD,10S\n3C,KS\n```',
      '\ufeff"KD";"10S"\r\n"3C";"KS"',
      '\t\t\n\tKD\t10S\n\t3C\tKS\n',
    ],
    'KD 10S': ['| KD | 10S |'],
  })) {
    for (const layout of texts) {
      it(`${JSON.stringify(layout)} is ${expected}`, () =>
        assert.equal(createGame({ layout }).layout, expected));
    }
  }

  for (const [layout, message] of [
    ['1\t\t3\n\t5\t6', `b1: ${BLANK}`],
    ['\t2\t3\n4\t5\t', `a1: ${BLANK}`],
    ['KD,2C,3C\n4C,,KS', `b2: ${BLANK}`],
    ['| KD | |\n| 3C | KS |', `b1: ${BLANK}`],
    ['1,5\t2,5\n3,5\t4,5', 'a1: “1,5” is not a whole number from 0 to 9999'],
    ['1.200;3.400', 'a1: “1.200” is not a whole number from 0 to 9999'],
    ['12,000\t13,000', 'a1: “12000” is not a whole number from 0 to 9999'],
    ['NaN,2\n3,4', 'a1: “nan” is not a whole number from 0 to 9999'],
    ['| A | B |\n|---|---|\n| KD | KS |', 'a1: “a” is not a card such as KD, 10S or JK'],
    ['Deal 3\nKD,2C,KS', 'row 1 holds “deal”, which is neither a card nor a whole number'],
    ['1,2\n3,#DIV/0!', 'row 2 holds “#div”, which is neither a card nor a whole number'],
  ]) {
    it(`${JSON.stringify(layout)} is refused with its cause`, () =>
      assert.throws(() => createGame({ layout }), { message: `layout: ${message}` }));
  }
});

describe('a typed layout keeps its meaning', () => {
  for (const layout of [
    '1 200 / 3 400',
    '1,200\n3,400',
    '1 , 200 | 3 , 400',
    '| 1 200 | 3 400 |',
    '1 200 |\n3 400 |',
    '\n\t\t1 200\n\t\t3 400\n\t',
    '1\t200\n\t\t3\t400',
    '1\t\t200\n3\t\t400',
    '1;200;\n;;\n3;400',
  ]) {
    it(JSON.stringify(layout), () => assert.equal(createGame({ layout }).layout, '1 200 / 3 400'));
  }

  it('with bars between the cells of one column', () =>
    assert.equal(createGame({ layout: 'KD|2C|KS' }).layout, 'KD / 2C / KS'));
});

describe('pasted owners', () => {
  for (const owners of [
    '\t\td\n\t\t\ns\t\t',
    ',,d\n,,\ns,,\n',
    '|  |  |  |\n|---|---|---|\n| | | d |\n| | | |\n| s | | |',
    '| . | . | d |\n|---|---|---|\n| . | . | . |\n| s | . | . |',
  ]) {
    it(`${JSON.stringify(owners)} leaves blank cells independent`, () => {
      const game = createGame({ layout: '2C 3C KD / 4C 5C 6C / KS 7C 8C', owners });
      assert.equal(game.owners, '. . diamonds* / . . . / spades* . .');
    });
  }
});
