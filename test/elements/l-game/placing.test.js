import {
  AFTER,
  all,
  buttonLabels,
  labelOf,
  moveList,
  playByTaps,
  WIN_IN_ONE,
  cellsWith,
  drag,
  drawn,
  expect,
  offers,
  mountTable,
  OPENING,
  parts,
  PLACE,
  push,
  selectedCells,
  settled,
  shown,
  START,
  status,
  takeEvents,
  tap,
} from './support.js';

describe('placing the L by tapping', () => {
  it('guides the reader to the cells where it still fits', async () => {
    const board = await mountTable();
    expect(status(board)).to.equal(`Red to move. ${PLACE}`);
    expect(cellsWith(board, 'available')).to.equal('b1 c1 d1 c2 d2 c3 d3');
    await tap(board, 'd3');
    expect(status(board)).to.equal('3 more cells. Dots show where the L fits.');
    expect(cellsWith(board, 'available')).to.equal('c1 d1 c2 d2 c3');
    await tap(board, 'd1 c3');
    expect(status(board)).to.equal('One more cell.');
    expect([selectedCells(board), cellsWith(board, 'available')]).to.eql(['d1 c3 d3', 'd2']);
  });

  it('previews the L on the fourth cell, and plays nothing yet', async () => {
    const board = await mountTable();
    await tap(board, 'd3 d1 c3 d2');
    expect(shown(board)).to.equal('o..R/.B.R/.BRR/.BBo');
    expect(drawn(parts(board, 'board')[0])).to.equal('o..R/.B.R/.BRR/.BBo');
    expect(status(board)).to.equal('Now tap a disc to move it, or skip that.');
    expect([board.state.position, takeEvents(board)]).to.eql([START, []]);
  });

  it('lets go of a cell that is tapped again, even once the L is whole', async () => {
    const board = await mountTable();
    await tap(board, 'd1 d2 d1');
    expect(selectedCells(board)).to.equal('d2');
    await tap(board, 'd1 d3 c3 c3');
    expect([selectedCells(board), shown(board)]).to.eql(['d1 d2 d3', START]);
  });

  for (const [cells, complaint] of [
    ['b2', 'Not allowed: b2 is covered by an L.'],
    ['a1', 'Move your L first. A disc may move after that.'],
    ['d3 d4', 'Not allowed: d4 holds a disc.'],
    ['a3', 'Your L cannot move there. Dots show where the L fits.'],
    ['d1 d2 d3 c3 a3', 'Tap a disc first, then the cell for it.'],
    ['d1 d2 d3 c3 a1 b2', 'Not allowed: b2 is covered by an L.'],
  ]) {
    it(`says why it refuses ${cells}`, async () => {
      const board = await mountTable();
      await tap(board, cells);
      expect([status(board), board.state.index]).to.eql([complaint, 0]);
    });
  }

  it('says that the L must move when the reader picks the cells that it is on', async () => {
    const board = await mountTable();
    await tap(board, 'c1 c2 c3 b1');
    expect(status(board)).to.equal('Not allowed: the L must cover at least one new cell.');
  });
});

describe('placing the L by tracing', () => {
  it('shows the cells crossed so far, and places the L at the end', async () => {
    const board = await mountTable();
    await drag(board, 'd1 d2', () => expect(selectedCells(board)).to.equal('d1 d2'));
    await drag(board, 'd3 c3');
    expect(shown(board)).to.equal('o..R/.B.R/.BRR/.BBo');
  });

  it('may start on the L itself', async () => {
    const board = await mountTable();
    await drag(board, 'c1 c2 c3 d3');
    expect(shown(board)).to.equal('o.R./.BR./.BRR/.BBo');
  });

  it('forgets the cells that the pointer backs out of', async () => {
    const board = await mountTable();
    await drag(board, 'd1 d2 c2 d2 d3 c3');
    expect(shown(board)).to.equal('o..R/.B.R/.BRR/.BBo');
  });
});

describe('placing the L by dragging, rotating and flipping', () => {
  it('carries the L with the pointer', async () => {
    const board = await mountTable();
    const slid = 'o.RR/.B.R/.B.R/.BBo';
    await drag(board, 'c2 d2', () => expect(drawn(parts(board, 'board')[0])).to.equal(slid));
    await push(board, 'Skip disc');
    expect(board.state.position).to.equal(slid);
  });

  it('says why the L cannot stay where it was dropped, and lets it be dragged on', async () => {
    const board = await mountTable();
    await drag(board, 'c2 c3');
    expect(status(board)).to.equal(
      'Not allowed: b2 is covered by an L. Drag, rotate or flip it until it fits.',
    );
    expect(offers(board, 'Skip disc')).to.equal(false);
    await drag(board, 'c3 d2');
    await push(board, 'Skip disc');
    expect(board.state.moves).to.eql(['c1 d1 d2 d3']);
  });

  it('flips the L into a place where it fits', async () => {
    const board = await mountTable();
    await push(board, 'Flip', 'Skip disc');
    expect(board.state.moves).to.eql(['c1 d1 c2 c3']);
  });

  it('rotates the L clockwise, through places where it does not fit', async () => {
    const board = await mountTable();
    await push(board, 'Rotate');
    expect(offers(board, 'Skip disc')).to.equal(false);
    await push(board, 'Rotate', 'Skip disc');
    expect(board.state.moves).to.eql(['c1 c2 c3 d3']);
  });
});

describe('what the board draws of a move', () => {
  const pieces = (board) => all(board, '[part=board] :is([part~=piece], [part=disc])');
  const topmost = (board) => pieces(board).at(-1).getAttribute('part');

  it('has a misplaced L on top of the other pieces, for either side', async () => {
    const board = await mountTable();
    await drag(board, 'c2 c3');
    expect(topmost(board)).to.equal('piece red');
    board.play(OPENING[0]);
    await settled();
    await drag(board, 'b3 c3 d3');
    expect(topmost(board)).to.equal('piece blue');
    await push(board, 'Take back');
    expect([topmost(board), pieces(board).length]).to.eql(['disc', 4]);
  });

  it('shows where the last L came from, until the next move is begun', async () => {
    const board = await mountTable();
    const place = (selector) =>
      all(board, `[part=board] ${selector}`).map((each) => each.getAttribute('transform'));
    const before = place('[part~=red]');
    expect(place('.ghost')).to.eql([]);
    await playByTaps(board, OPENING[0]);
    expect(place('.ghost.red')).to.eql(before);
    await tap(board, 'b2');
    expect(place('.ghost')).to.eql([]);
  });

  it('pictures each move in the list', async () => {
    const board = await mountTable({ moves: OPENING });
    expect(moveList(board).map((item) => drawn(item.lastElementChild))).to.eql(AFTER.slice(1));
  });
});

describe('the buttons on show', () => {
  const primary = (board) => all(board, '.primary').map(labelOf);

  it('are those that apply, with at most one primary', async () => {
    const board = await mountTable({ position: WIN_IN_ONE, 'how-to-play': 'off' });
    expect([buttonLabels(board), primary(board)]).to.eql([['Rotate', 'Flip', 'Hint'], []]);
    await tap(board, 'd2 b3 c3 d3');
    expect(buttonLabels(board)).to.eql(['Rotate', 'Flip', 'Hint', 'Take back', 'Skip disc']);
    expect(primary(board)).to.eql(['Skip disc']);
    await tap(board, 'c2 a2');
    expect([buttonLabels(board), primary(board)]).to.eql([['Undo', 'New game'], ['New game']]);
  });
});

describe('taking back a half-made move', () => {
  it('puts the disc down first, and then returns the L', async () => {
    const board = await mountTable();
    expect(offers(board, 'Take back')).to.equal(false);
    await tap(board, 'd1 d2 d3 c3 a1');
    await push(board, 'Take back');
    expect([selectedCells(board), shown(board)]).to.eql(['', 'o..R/.B.R/.BRR/.BBo']);
    await push(board, 'Take back');
    expect([status(board), shown(board)]).to.eql([`Red to move. ${PLACE}`, START]);
    expect(takeEvents(board)).to.eql([]);
  });

  it('happens by itself when the page moves first', async () => {
    const board = await mountTable();
    await tap(board, 'd1 d2');
    board.play(OPENING[0]);
    await settled();
    expect([selectedCells(board), shown(board)]).to.eql(['', AFTER[1]]);
  });
});
