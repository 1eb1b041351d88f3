import {
  AFTER,
  BLOCKING,
  buttonLabels,
  cellsWith,
  drag,
  expect,
  mountTable,
  OPENING,
  playByTaps,
  press,
  push,
  selectedCells,
  shown,
  status,
  tap,
  WIN_IN_ONE,
} from './support.js';

async function withPlacedL(attributes) {
  const board = await mountTable(attributes);
  await drag(board, 'd1 d2 d3 c3');
  return board;
}

describe('the disc step', () => {
  it('can be skipped', async () => {
    const board = await withPlacedL();
    await push(board, 'Skip disc');
    expect(board.state.moves).to.eql(['d1 d2 c3 d3']);
  });

  it('offers the discs, then the free cells, and ends the turn on one', async () => {
    const board = await withPlacedL();
    expect(cellsWith(board, 'available')).to.equal('a1 d4');
    await tap(board, 'a1');
    expect(status(board)).to.equal('Tap a free cell for the disc.');
    expect(cellsWith(board, 'available')).to.equal('b1 c1 a2 c2 a3 a4');
    await tap(board, 'b1');
    expect([board.state.moves, shown(board)]).to.eql([[OPENING[0]], AFTER[1]]);
  });

  it('lets the reader put a disc down again, or pick the other', async () => {
    const board = await withPlacedL();
    await tap(board, 'a1 a1');
    expect(selectedCells(board)).to.equal('');
    await tap(board, 'a1 d4 a4');
    expect(board.state.moves).to.eql(['d1 d2 c3 d3 d4-a4']);
  });

  it('carries a dragged disc, and plays only on release', async () => {
    const board = await withPlacedL();
    await drag(board, 'a1 a2 a3', () => {
      expect([shown(board), board.state.index]).to.eql(['...R/.B.R/oBRR/.BBo', 0]);
      expect(status(board)).to.equal('Tap a free cell for the disc.');
      expect(buttonLabels(board)).not.to.include('Done');
    });
    expect(board.state.moves).to.eql(['d1 d2 c3 d3 a1-a3']);
  });

  it('says why a disc cannot be dropped on the other one', async () => {
    const board = await withPlacedL();
    await drag(board, 'a1 d4');
    expect([status(board), board.state.index]).to.eql(['Not allowed: d4 holds a disc.', 0]);
  });

  it('keeps the placed L when a tap slips over the edge of a cell', async () => {
    const board = await withPlacedL();
    await drag(board, 'a2 a3');
    expect(shown(board)).to.equal('o..R/.B.R/.BRR/.BBo');
    expect(status(board)).to.equal('Tap a disc first, then the cell for it.');
    await tap(board, 'a1');
    await drag(board, 'a2 a3');
    expect(board.state.moves).to.eql(['d1 d2 c3 d3 a1-a3']);
  });

  it('gives way to another tracing of the L', async () => {
    const board = await withPlacedL();
    await drag(board, 'b1 c1 d1 d2');
    expect(shown(board)).to.equal('oRRR/.B.R/.B../.BBo');
  });
});

describe('under other rules', () => {
  it('forced-neutral does not let the disc be skipped', async () => {
    const board = await withPlacedL({ rules: 'forced-neutral' });
    expect(buttonLabels(board)).not.to.include('Skip disc');
    await tap(board, 'a1 a1');
    await press('s');
    expect([status(board), board.state.index]).to.eql(['Now tap a disc: one must move.', 0]);
    await tap(board, 'a1 b1');
    expect(board.state.moves).to.eql([OPENING[0]]);
  });

  it('both-neutrals ends the turn on the second disc', async () => {
    const board = await withPlacedL({ rules: 'both-neutrals' });
    await tap(board, 'a1 a4');
    expect(status(board)).to.equal('Move the other disc too, or press Done.');
    await tap(board, 'd4 b1');
    expect(board.state.moves).to.eql(['d1 d2 c3 d3 a1-b1 d4-a4']);
  });

  it('both-neutrals lets the reader stop after one disc', async () => {
    const board = await withPlacedL({ rules: 'both-neutrals' });
    await tap(board, 'a1 b1');
    await push(board, 'Done');
    expect(board.state.moves).to.eql([OPENING[0]]);
  });

  it('misère gives the game to the player who cannot move', async () => {
    const board = await mountTable({ position: WIN_IN_ONE, rules: 'misere' });
    await playByTaps(board, BLOCKING);
    expect(status(board)).to.equal('Blue cannot move. Blue wins!');
    expect(board.state.result).to.eql({ reason: 'blocked', winners: ['blue'] });
  });
});
