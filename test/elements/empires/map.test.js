import {
  expect,
  isEnabled,
  mapCursor,
  mapOf,
  markup,
  mount,
  mountBoard,
  painted,
  plainGrid,
  press,
  push,
  status,
  stroke,
} from './support.js';

/** The reader is the 9 at c2, among independent ones, on a map too fine to tap as a whole. */
async function mountMap() {
  const layout = plainGrid(80, 60, 1, { 82: 9 });
  const board = await mountBoard({ layout, order: 'c2', style: 'width:400px' });
  await painted();
  return board;
}

/** Once the map has closed in, cells are this many pixels wide. */
const CELL = 34;
const at = (column, row, size = CELL) => [(column + 0.5) * size, (row + 0.5) * size];
const total = (board) => Number(/Total (\d+)/.exec(status(board))[1]);

describe('a map', () => {
  it('opens at the reader’s border, close enough to tap', async () => {
    const board = await mountMap();
    expect([isEnabled(board, 'Zoom in'), isEnabled(board, 'Zoom out')]).to.eql([true, true]);
    await stroke(mapOf(board), at(3, 1));
    await expect(board).to.be.accessible();
    await push(board, 'Confirm');
    expect(board.state.moves).to.eql(['d2']);
  });

  it('pans by dragging, which chooses nothing', async () => {
    const board = await mountMap();
    await stroke(mapOf(board), at(3, 1), at(2, 1), at(1, 1));
    expect(total(board)).to.equal(9);
    await stroke(mapOf(board), at(1, 1));
    await push(board, 'Confirm');
    expect(board.state.moves).to.eql(['d2']);
  });

  it('zooms out to the whole, where a tap closes in and chooses nothing', async () => {
    const board = await mountMap();
    await push(board, 'Zoom out', 'Zoom out', 'Zoom out');
    expect(isEnabled(board, 'Zoom out')).to.equal(false);
    await stroke(mapOf(board), at(3, 1, mapOf(board).clientWidth / 80));
    expect([total(board), isEnabled(board, 'Zoom out')]).to.eql([9, true]);
    await push(board, 'Zoom in');
    expect(isEnabled(board, 'Zoom in')).to.equal(false);
  });

  it('lays itself out when it starts out of sight', async () => {
    const attributes = { layout: plainGrid(80, 60, 1, { 82: 9 }), order: 'c2' };
    const details = await mount(`<details>${markup('empires-board', attributes)}</details>`);
    await painted();
    details.open = true;
    await painted();
    await stroke(mapOf(details.firstElementChild), at(3, 1));
    await push(details.firstElementChild, 'Confirm');
    expect(details.firstElementChild.state.moves).to.eql(['d2']);
  });

  it('is played by keyboard, with keys that the page never sees', async () => {
    const board = await mountMap();
    const leaked = [];
    board.parentElement.addEventListener('keydown', ({ key }) => leaked.push(key));
    mapOf(board).focus();
    await press('ArrowDown');
    expect(mapCursor(board)).to.equal('c2, 9, capital of c2');
    await press('n Enter');
    expect(mapCursor(board)).to.equal('d2, 1, independent, can be taken, chosen');
    await press('n n Space =');
    expect([isEnabled(board, 'Zoom in'), leaked]).to.eql([false, []]);
    await press('Control+End Enter');
    expect(status(board)).to.contain('cb60 does not share a side with your territory');
    await push(board, 'Confirm');
    expect(board.state.moves).to.eql(['c1 d2']);
  });

  it('drops the chosen cells on Escape, as the cards do', async () => {
    const board = await mountMap();
    mapOf(board).focus();
    await press('Enter');
    expect(total(board)).to.equal(10);
    await press('Escape');
    expect(total(board)).to.equal(9);
  });

  it('lets the reader pick a start', async () => {
    const board = await mountBoard({ size: '30x20' });
    mapOf(board).focus();
    await press('ArrowRight ArrowDown Enter');
    await push(board, 'Start here');
    expect(JSON.parse(board.save()).people).to.equal('b2');
  });
});
