import {
  change,
  expect,
  mountTable,
  partText,
  selectedCells,
  SMALL,
  take,
  takeEvents,
} from './support.js';

describe('events and state', () => {
  it('tell of a move in order, with plain data', async () => {
    const board = await mountTable();
    await take(board, 'a2 b1');
    const detail = { move: 'b1 a2', player: 'diamonds', source: 'user' };
    expect(takeEvents(board)).to.eql([
      ['before-move', detail],
      ['move', detail],
      ['position-change', { index: 1 }],
    ]);
    expect(board.state).to.eql({
      turn: 'hearts',
      index: 1,
      moves: ['b1 a2'],
      result: null,
      paused: false,
      round: 1,
      players: ['diamonds', 'hearts'],
      survivors: 2,
      totals: { diamonds: 33, hearts: 19 },
      takeable: ['b1', 'c2'],
      treaties: [],
      layout: SMALL,
      owners: 'diamonds* diamonds hearts* / diamonds . .',
    });
  });

  it('let the page refuse a move, which keeps the choice', async () => {
    const board = await mountTable();
    board.addEventListener('before-move', (event) => event.preventDefault());
    await take(board, 'b1');
    expect([board.state.index, selectedCells(board)]).to.eql([0, 'b1']);
  });

  it('come from play(), unless it throws', async () => {
    const board = await mountTable();
    expect(() => board.play('b2')).to.throw('b2 does not share a side');
    board.play('B1');
    expect(takeEvents(board)).to.eql([
      ['move', { move: 'b1', player: 'diamonds', source: 'api' }],
      ['position-change', { index: 1 }],
    ]);
  });
});

describe('bad options', () => {
  for (const [name, value, code, message] of [
    [
      'layout',
      'KD 2C / 3C 2C',
      'surplus-card',
      'layout: b2: there is one 2C too many for the number of decks, which is 1',
    ],
    [
      'moves',
      'b1, b1',
      'too-strong',
      'moves: #2: b1 is stronger than you, 29 against 19: digit 2 from the end is 2 against your 1',
    ],
    [
      'size',
      '900x900',
      'too-big',
      'size: 900×900 is larger than the limit of 300×200; a grid can have 60000 cells, and 300 along one side',
    ],
    ['computer', 'clubs', 'unknown-player', 'computer: “clubs” is not a player in this game'],
    ['people', 'hearts', 'conflict', 'people: this cannot be used together with computer'],
    ['variants', 'some', 'unknown-value', 'variants: “some” is not one of on, off, true, false'],
  ]) {
    it(`show “${message}” until they are mended`, async () => {
      const board = await mountTable({ [name]: value });
      expect([takeEvents(board), board.state]).to.eql([
        [['widget-error', { code, message }]],
        null,
      ]);
      expect(partText(board, 'error')).to.equal(`This empires-board cannot be shown. ${message}`);
      await expect(board).to.be.accessible();
      await change(board, { [name]: null });
      expect([board.error, board.state.index]).to.eql([null, 0]);
    });
  }
});
