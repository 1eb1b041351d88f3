import {
  all,
  BLOCKING,
  expect,
  focused,
  labelOf,
  letItMove,
  mount,
  mountBoard,
  mountTable,
  moveList,
  OPENING,
  playByTaps,
  press,
  push,
  shown,
  spoken,
  START,
  textOf,
  WIN_IN_ONE,
} from './support.js';

async function tabbedInto(attributes) {
  const before = await mount('<input aria-label="Before">');
  const board = await mountTable(attributes);
  before.focus();
  await press('Tab');
  return board;
}

describe('the board by keyboard', () => {
  it('is one tab stop, which remembers its cell', async () => {
    const board = await tabbedInto();
    expect(focused(board)).to.equal('a1, disc');
    await press('ArrowRight Tab');
    expect(focused(board)).to.equal('Rotate');
    await press('Shift+Tab');
    expect(focused(board)).to.equal('b1, red L, available');
  });

  it('moves with the arrows, Home and End, and stops at the edges', async () => {
    const board = await tabbedInto();
    for (const [keys, label] of [
      ['ArrowLeft ArrowUp', 'a1, disc'],
      ['ArrowDown ArrowRight', 'b2, blue L'],
      ['End ArrowRight', 'd2, empty, available'],
      ['Home', 'a2, empty'],
      ['Control+End ArrowDown', 'd4, disc'],
      ['Control+Home', 'a1, disc'],
    ]) {
      await press(keys);
      expect(focused(board), keys).to.equal(label);
    }
  });

  it('plays a whole move with Enter and Space, and keeps the focus', async () => {
    const board = await tabbedInto();
    await press('End Enter ArrowDown Space ArrowDown Enter ArrowLeft Space');
    await press('Control+Home Enter ArrowRight Enter');
    expect([board.state.moves, focused(board)]).to.eql([[OPENING[0]], 'b1, disc']);
  });

  it('rotates with R, flips with F, takes back with Escape and skips the disc with S', async () => {
    const board = await tabbedInto();
    await press('f');
    expect(shown(board)).to.equal('o.RR/.BR./.BR./.BBo');
    await press('Escape');
    expect(shown(board)).to.equal(START);
    await press('r r s');
    expect(board.state.moves).to.eql(['c1 c2 c3 d3']);
  });

  it('takes the same keys on its buttons', async () => {
    const board = await tabbedInto();
    await press('Tab Enter r s');
    expect(board.state.moves).to.eql(['c1 c2 c3 d3']);
  });

  it('keeps the keys that it uses from the page, and passes on the rest', async () => {
    const board = await tabbedInto();
    const heard = [];
    board.parentElement.addEventListener('keydown', ({ key }) => heard.push(key));
    await press('Escape End Space x Escape r');
    expect(heard).to.eql(['Escape', 'x']);
  });

  it('steps through the move list with the arrows', async () => {
    const board = await mountTable({ moves: OPENING });
    moveList(board)[2].focus();
    await press('ArrowLeft ArrowUp');
    expect([board.state.index, focused(board)]).to.eql([1, `1 Red ${OPENING[0]}`]);
    await press('End');
    expect([board.state.index, focused(board)]).to.eql([3, `3 Red ${OPENING[2]}`]);
  });
});

describe('the board for a screen reader', () => {
  it('is a labelled grid of four rows', async () => {
    const board = await mountTable();
    expect(labelOf(all(board, '[role="grid"]')[0])).to.match(/^L-game board\. Arrows move/);
    expect(all(board, '[role="row"]').map((row) => row.children.length)).to.eql([4, 4, 4, 4]);
    expect(shown(board)).to.equal(START);
  });

  it('says nothing until something happens', async () => {
    expect(await spoken(await mountTable({ moves: OPENING }))).to.equal('');
  });

  it('announces a move and then the result, in one region that was already there', async () => {
    const board = await mountTable({ position: WIN_IN_ONE });
    const [region] = all(board, '[aria-live]');
    await playByTaps(board, BLOCKING);
    expect(textOf(region)).to.equal('');
    expect(await spoken(board)).to.equal(
      'Red: L to d2 b3 c3 d3. Disc from c2 to a2. Blue cannot move. Red wins!',
    );
    expect(all(board, '[aria-live], [role=status]').map((each) => each === region)).to.eql([true]);
  });

  it('announces the computer’s move before the reader’s turn', async () => {
    const board = await mountBoard({ computer: 'red' });
    await letItMove(board);
    expect(await spoken(board)).to.match(/^Red: L to .*\. Your move\. Tap or trace/);
  });

  it('says where the L is after each rotation, flip and slide', async () => {
    const board = await tabbedInto();
    const hint = 'Now tap a disc to move it, or skip that.';
    for (const [keys, words] of [
      ['f', `Your L is on c1 d1 c2 c3. ${hint}`],
      ['Escape Shift+ArrowRight', 'Your L is on c1 d1 d2 d3.'],
      ['Escape r r', 'Your L is on c1 c2 c3 d3.'],
    ]) {
      await press(keys);
      expect(await spoken(board)).to.equal(words);
    }
  });

  it('calls a cell chosen, and lists the cells that the dots show', async () => {
    const board = await tabbedInto();
    await press('End Enter');
    expect(focused(board)).to.equal('d1, empty, chosen');
    expect(await spoken(board)).to.equal('Chosen: d1. 3 more cells. Available: b1 c1 c2 d2 c3 d3.');
    expect(all(board, '[aria-selected]').length).to.equal(0);
  });

  it('gives no instructions for moving where nothing can be moved', async () => {
    const board = await mountBoard({ mode: 'replay', moves: OPENING });
    expect(labelOf(all(board, '[role="grid"]')[0])).to.equal('L-game board');
  });

  it('stays quiet while computers play each other, until they are paused', async () => {
    const board = await mountBoard({ computer: 'all' });
    await letItMove(board);
    expect(await spoken(board)).to.equal('');
    await push(board, 'Pause');
    expect(await spoken(board)).to.match(/^Red: L to .*\. Paused\. Blue to move\.$/);
  });

  for (const [name, attributes] of Object.entries({
    'in play': { moves: OPENING },
    'when over': { position: WIN_IN_ONE, moves: BLOCKING },
    'as a replay': { mode: 'replay', moves: OPENING },
    'as a diagram': { mode: 'diagram' },
    'with a mistake in it': { position: 'RRR' },
  })) {
    it(`passes axe ${name}`, async () => {
      await expect(await mountTable(attributes)).to.be.accessible();
    });
  }
});
