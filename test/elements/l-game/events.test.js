import {
  BLOCKING,
  expect,
  mount,
  mountTable,
  OPENING,
  playByTaps,
  settled,
  shown,
  START,
  takeEvents,
  WIN_IN_ONE,
} from './support.js';

describe('the board’s events', () => {
  it('report a reader’s winning move in order, as plain data', async () => {
    const board = await mountTable({ position: WIN_IN_ONE });
    expect(takeEvents(board)).to.eql([]);
    await playByTaps(board, BLOCKING);
    const played = { move: BLOCKING, player: 'red', source: 'user' };
    const events = takeEvents(board);
    expect(events).to.eql([
      ['before-move', played],
      ['move', played],
      ['position-change', { index: 1 }],
      ['game-over', { reason: 'blocked', winners: ['red'] }],
    ]);
    expect(JSON.parse(JSON.stringify(events))).to.eql(events);
  });

  it('let the page refuse a reader’s move', async () => {
    const board = await mountTable();
    board.addEventListener('before-move', (event) => event.preventDefault());
    await playByTaps(board, OPENING[0]);
    expect(takeEvents(board).map(([type]) => type)).to.eql(['before-move']);
    expect([shown(board), board.state.index]).to.eql([START, 0]);
  });

  it('report play() in canonical form, without asking first', async () => {
    const board = await mountTable();
    board.play('D3C3D2D1 a1–b1');
    expect(takeEvents(board)).to.eql([
      ['move', { move: OPENING[0], player: 'red', source: 'api' }],
      ['position-change', { index: 1 }],
    ]);
  });

  it('report nothing for an illegal play(), which throws', async () => {
    const board = await mountTable();
    expect(() => board.play('b1 c1 c2 c3')).to.throw('the L must cover at least one new cell');
    await settled();
    expect([takeEvents(board), shown(board), board.error]).to.eql([[], START, null]);
  });

  it('report undo, redo and reset as changes of position only', async () => {
    const board = await mountTable();
    board.play(OPENING[0]);
    takeEvents(board);
    board.undo();
    board.undo();
    board.redo();
    board.redo();
    board.reset();
    expect(takeEvents(board)).to.eql([0, 1, 0].map((index) => ['position-change', { index }]));
  });

  it('stay in order when a listener replies at once', async () => {
    const board = await mountTable();
    board.addEventListener('move', () => board.play(OPENING[1]), { once: true });
    board.play(OPENING[0]);
    const order = takeEvents(board).map(([, { move, index }]) => move ?? index);
    expect(order).to.eql([OPENING[0], 1, OPENING[1], 2]);
  });

  it('drop a reader’s move if a listener has moved first', async () => {
    const board = await mountTable();
    board.addEventListener('before-move', () => board.play('c1 c2 c3 d3'));
    await playByTaps(board, OPENING[0]);
    expect(board.state.moves).to.eql(['c1 c2 c3 d3']);
  });

  it('leave another element’s shadow tree', async () => {
    const root = (await mount('<div></div>')).attachShadow({ mode: 'open' });
    root.innerHTML = '<l-game-board></l-game-board>';
    root.firstChild.play(OPENING[0]);
    expect(takeEvents(root.firstChild).map(([type]) => type)).to.eql(['move', 'position-change']);
  });
});
