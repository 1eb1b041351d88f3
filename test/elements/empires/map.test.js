import {
  all,
  button,
  buttonLabels,
  expect,
  labelOf,
  mapOf,
  markup,
  mount,
  mountBoard,
  offers,
  painted,
  plainGrid,
  press,
  push,
  spoken,
  status,
  stroke,
  textOf,
} from './support.js';

/** The reader is the 9 at c2, among independent ones, on a map too fine to tap as a whole. */
async function mountMap() {
  const layout = plainGrid(80, 60, 1, { 82: 9 });
  const board = await mountBoard({ layout, order: 'c2', style: 'width:424px' });
  await painted();
  return board;
}

/** Once the map has closed in, cells are this many pixels wide. */
const CELL = 34;
const at = (column, row, size = CELL) => [(column + 0.5) * size, (row + 0.5) * size];
const total = (board) => Number(/Total (\d+)/.exec(status(board))[1]);
const letters = (widget) => all(widget, '.rulers .letter').map(textOf);
const rows = (widget) => all(widget, '.rulers .row').map(textOf);
const HOME = 'Find your empire';

describe('a map', () => {
  it('opens at the reader’s border, close enough to tap', async () => {
    const board = await mountMap();
    expect([offers(board, 'Zoom in'), offers(board, 'Zoom out')]).to.eql([true, true]);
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
    expect(offers(board, 'Zoom out')).to.equal(false);
    await stroke(mapOf(board), at(3, 1, mapOf(board).clientWidth / 80));
    expect([total(board), offers(board, 'Zoom out')]).to.eql([9, true]);
    await push(board, 'Zoom in');
    expect(offers(board, 'Zoom in')).to.equal(false);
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
    expect(await spoken(board)).to.equal('c2, 9, capital of c2');
    await press('n Enter');
    expect(await spoken(board)).to.match(/^d2, 1, chosen\b/);
    await press('n n Space =');
    expect([offers(board, 'Zoom in'), leaked]).to.eql([false, []]);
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

describe('a map’s coordinates', () => {
  it('name the cell that a tap beside them takes, after a pan', async () => {
    const board = await mountBoard({ size: '80x60', style: 'width:424px' });
    await painted();
    await push(board, 'Zoom in', 'Zoom in', 'Zoom in');
    await stroke(mapOf(board), [200, 200], [110, 130]);
    const origin = mapOf(board).getBoundingClientRect();
    const [letter, row] = ['.letter', '.row'].map((kind) => all(board, `.rulers ${kind}`)[2]);
    const [across, down] = [letter, row].map((label) => label.getBoundingClientRect());
    const name = textOf(letter) + textOf(row);
    expect(across.bottom).to.be.at.most(origin.top + 0.5);
    expect(down.right).to.be.at.most(origin.left + 0.5);
    await stroke(mapOf(board), [
      across.x + across.width / 2 - origin.x,
      down.y + down.height / 2 - origin.y,
    ]);
    expect(status(board)).to.contain(` ${name}, `);
  });

  it('thin out so that they never touch, at any zoom of the largest map', async () => {
    const board = await mountBoard({ size: '300x200', mode: 'diagram', style: 'width:340px' });
    await painted();
    expect(rows(board).slice(0, 3)).to.eql(['20', '40', '60']);
    while (offers(board, 'Zoom in')) {
      for (const [kind, start, end] of [
        ['.letter', 'left', 'right'],
        ['.row', 'top', 'bottom'],
      ]) {
        const boxes = all(board, `.rulers ${kind}`).map((label) => label.getBoundingClientRect());
        expect(boxes.length).to.be.above(3);
        expect(boxes.slice(1).filter((box, index) => box[start] < boxes[index][end])).to.eql([]);
      }
      await push(board, 'Zoom in');
    }
  });
});

describe('the way back to one’s empire', () => {
  it('is a button only while the empire is out of view, and moves no other', async () => {
    const board = await mountMap();
    const place = () => button(board, 'Zoom out').getBoundingClientRect().x;
    const before = place();
    expect(buttonLabels(board)).not.to.contain(HOME);
    await stroke(mapOf(board), at(9, 6), at(1, 1));
    expect([letters(board).includes('c'), place()]).to.eql([false, before]);
    await push(board, HOME);
    expect([letters(board)[0], rows(board)[0], offers(board, HOME)]).to.eql(['a', '1', false]);
    await push(board, 'Zoom out', 'Zoom out', HOME);
    expect(letters(board).slice(0, 3)).to.eql(['a', 'b', 'c']);
  });

  it('is the H key, which goes to the capital', async () => {
    const board = await mountMap();
    mapOf(board).focus();
    await press('Control+End');
    expect(letters(board)).to.contain('cb');
    await press('h');
    expect([await spoken(board), letters(board)[2]]).to.eql(['c2, 9, capital of c2', 'c']);
  });

  it('is there while the reader waits for a turn', async () => {
    const board = await mountBoard({ size: '80x60', people: 'bz50', style: 'width:424px' });
    await painted();
    await push(board, HOME);
    expect([letters(board).includes('bz'), rows(board).includes('50')]).to.eql([true, true]);
  });
});

describe('a map follows', () => {
  /** The reader holds a strip of 15 cells from a1, which is wider than the view. */
  async function mountStrip() {
    const moves = [...'bcdefghijklmno']
      .map((letter, turn) => `${letter}1, cb${59 - turn}`)
      .join(', ');
    const layout = plainGrid(80, 60, 0, { 0: 9, 4799: 9 });
    const board = await mountBoard({
      layout,
      order: 'a1 cb60',
      computer: 'none',
      moves,
      style: 'width:424px',
    });
    await painted();
    return board;
  }

  it('cells that are chosen for the reader, drawing back to fit them in', async () => {
    const board = await mountStrip();
    expect(letters(board)).not.to.contain('b');
    await push(board, 'Take all');
    expect(letters(board)).to.include.members(['b', 'p']);
  });

  it('no cell that the reader taps', async () => {
    const board = await mountStrip();
    mapOf(board).focus();
    await press('Enter Home ArrowDown');
    const before = letters(board);
    await stroke(mapOf(board), at(1, 1));
    await press('Enter Enter');
    expect(letters(board)).to.eql(before);
    await push(board, 'Confirm');
    expect(board.state.moves.at(-1)).to.equal('p1 b2');
  });
});

describe('a map’s instructions', () => {
  const VIEW = 'Map of 30 by 20 cells. Arrows move, and + and − zoom.';

  it('name the keys to a screen reader', async () => {
    const board = await mountBoard({ size: '30x20', people: 'a1' });
    expect(labelOf(mapOf(board))).to.equal(
      `${VIEW} Enter chooses, and N finds the next cell to take. H finds your empire.`,
    );
  });

  it('say nothing of choosing where nothing can be chosen', async () => {
    const board = await mountBoard({ size: '30x20', mode: 'diagram' });
    expect(labelOf(mapOf(board))).to.equal(VIEW);
  });
});
