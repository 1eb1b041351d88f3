import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { formatMove, formatPosition, parseMove, parsePosition } from 'boardlets/engine/l-game';
import { PUZZLE, START, WINNING } from './support.js';

const NOT_AN_L = 'is not an L, which is three cells in a line and one beside an end';

function itRefuses(parse, cases) {
  for (const [input, code, message] of cases) {
    it(`refuses ${JSON.stringify(input)}: ${message}`, () => {
      assert.throws(() => parse(input), { name: 'BoardletsError', code, message });
    });
  }
}

describe('a position', () => {
  for (const [form, text] of Object.entries({
    'canonical form': PUZZLE,
    'either letter case': '..Or/b.OR/B.rr/bb..',
    'spare spaces': '  . . o R / B.oR /B.RR/  BB.. ',
    'non-breaking spaces': '..oR\u00a0/\u00a0B.oR/B.\u202fRR/BB..',
    'invisible characters': '\ufeff..oR/B.\u200boR/B.RR/BB..\u00ad',
    'line breaks': '\n..oR\nB.oR\r\nB.RR\rBB..\n',
    'bars between rows': '..oR|B.oR|B.RR|BB..',
    'a trailing separator': '..oR/B.oR/B.RR/BB../',
    'digits for empty cells': '2oR/B1oR/B1RR/BB2',
    'Cyrillic look-alikes': '..оR/В.ОR/в.RR/ВВ..',
  })) {
    it(`is read with ${form}`, () => assert.equal(formatPosition(parsePosition(text)), PUZZLE));
  }

  it('is read with a typographer’s ellipsis, and with a digit for a whole row', () => {
    assert.equal(formatPosition(parsePosition('RRRo/R..o/…B/.BBB')), 'RRRo/R..o/...B/.BBB');
    assert.equal(formatPosition(parsePosition('RRRB/RBBB/4/oo2')), 'RRRB/RBBB/..../oo..');
  });

  it('has red to move unless told otherwise', () => {
    assert.equal(parsePosition(START).turn, 'red');
    assert.equal(parsePosition(START, ' Blue ').turn, 'blue');
    assert.throws(() => parsePosition(START, 'green'), {
      message: 'turn: “green” is not one of red, blue',
    });
  });

  it('cannot be changed', () => {
    assert.throws(() => (parsePosition(START).turn = 'blue'), TypeError);
  });

  itRefuses(parsePosition, [
    ['', 'row-count', 'the board has 4 rows, not 0'],
    ['oRR./.BR./.BR.', 'row-count', 'the board has 4 rows, not 3'],
    ['oRR./.BR../.BR./.BBo', 'row-length', 'row 2 should have 4 cells, not 5'],
    ['oRR./.BR./.BR./BBo', 'row-length', 'row 4 should have 4 cells, not 3'],
    ['oRR./.BR./.BX./.BBo', 'unknown-symbol', 'row 3 has “x”; use R, B, o or a dot'],
    ['0RR./.BR./.BR./.BBo', 'unknown-symbol', 'row 1 has “0”; use R, B, o or a dot'],
    ['🙂RR./.BR./.BR./.BBo', 'unknown-symbol', 'row 1 has “🙂”; use R, B, o or a dot'],
    ['oRRR/.BR./.BR./.BBo', 'l-size', 'red covers 5 cells; an L covers 4'],
    ['oRR./.BR./.BR./.B.o', 'l-size', 'blue covers 3 cells; an L covers 4'],
    ['o.R./.BRR/.BR./.BBo', 'l-shape', `c1 c2 d2 c3 ${NOT_AN_L}`],
    ['.RR./.BR./.BR./.BBo', 'disc-count', 'the game has 2 discs, not 1'],
    ['oRRo/.BR./.BR./.BBo', 'disc-count', 'the game has 2 discs, not 3'],
    [null, 'not-text', 'this must be text'],
  ]);
});

describe('a move', () => {
  for (const [form, text] of Object.entries({
    'canonical form': WINNING,
    'either letter case': 'B2 b3 C3 D3 C2-B1',
    'cells in any order': 'd3 b2 c3 b3 c2-b1',
    'the disc first': 'c2-b1 b2 b3 c3 d3',
    'cells run together': 'b2b3c3d3c2-b1',
    'spare spaces': '  b2  b3\tc3\nd3   c2 - b1 ',
    'non-breaking spaces': 'b2\u00a0b3\u00a0c3\u00a0d3\u00a0c2-b1',
    'a trailing separator': 'b2 b3 c3 d3 c2-b1,',
    'an en dash': 'b2 b3 c3 d3 c2–b1',
    'an em dash': 'b2 b3 c3 d3 c2—b1',
    'a minus sign': 'b2 b3 c3 d3 c2−b1',
    'a non-breaking hyphen': 'b2 b3 c3 d3 c2\u2011b1',
    'Cyrillic look-alikes': 'В2 в3 с3 d3 С2-В1',
  })) {
    it(`is read with ${form}`, () => assert.equal(formatMove(parseMove(text)), WINNING));
  }

  it('pairs two discs’ cells in reading order', () => {
    assert.equal(formatMove(parseMove('d1 d2 d3 c3 d4-b1 a1-a4')), 'd1 d2 c3 d3 a1-b1 d4-a4');
  });

  it('writes a disc that takes the other’s place as one disc move', () => {
    assert.equal(formatMove(parseMove('d1 d2 d3 c3 a1-b1 d4-a1')), 'd1 d2 c3 d3 d4-b1');
  });

  itRefuses(parseMove, [
    ['', 'move-size', 'an L covers 4 cells, not 0'],
    ['b2 b3 c3', 'move-size', 'an L covers 4 cells, not 3'],
    ['b2 b3 c3 d3 c2 b1', 'move-size', 'an L covers 4 cells, not 6'],
    ['a1 a2 b1 b2', 'l-shape', `a1 b1 a2 b2 ${NOT_AN_L}`],
    ['d1 a2 b2 c2', 'l-shape', `d1 a2 b2 c2 ${NOT_AN_L}`],
    ['b2 b3 c3 e3', 'not-a-cell', '“e3” is not a cell on this board'],
    ['b2 b3 c3 d5', 'not-a-cell', '“d5” is not a cell on this board'],
    ['b2 b3 c3 d0', 'not-a-cell', '“d0” is not a cell on this board'],
    ['b2 b3 c3 d3 c2-b11', 'not-a-cell', '“b11” is not a cell on this board'],
    ['b2 b3 c3 d3 aa1-b1', 'not-a-cell', '“aa1” is not a cell on this board'],
    ['b2 b3 c3 d3 c2-aa1', 'not-a-cell', '“aa1” is not a cell on this board'],
    ['b2 b3 b3 c3', 'repeated-cell', 'b3 is named twice'],
    ['b2 b3 c3 d3 c2-c2', 'repeated-cell', 'c2 is named twice'],
    ['b2 b3 c3 d3 c2-a1 c1-a1', 'repeated-cell', 'a1 is named twice'],
    [42, 'not-text', 'this must be text'],
  ]);

  it('quotes only the start of a long mistake', () => {
    assert.throws(() => parseMove('z'.repeat(100_000)), {
      message: `“${'z'.repeat(60)}…” is not a cell on this board`,
    });
  });
});
