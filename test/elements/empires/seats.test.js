import {
  buttonLabels,
  cellsWith,
  change,
  expect,
  FOUR,
  isAboutToAct,
  isEnabled,
  letItMove,
  mountBoard,
  mountTable,
  offers,
  push,
  scoreRows,
  selectedCells,
  spoken,
  status,
  take,
  takeEvents,
  tap,
} from './support.js';

const movers = (board) =>
  takeEvents(board)
    .filter(([name]) => name === 'move')
    .map(([, { player, source }]) => `${player} ${source}`);

describe('people and computers', () => {
  for (const [attributes, people] of [
    [{}, ['Diamonds']],
    [{ computer: 'd s' }, ['Clubs', 'Hearts']],
    [{ people: '♠ hearts' }, ['Spades', 'Hearts']],
    [{ turn: 'clubs' }, ['Clubs']],
  ]) {
    it(`seat ${people.join(' and ')} for ${JSON.stringify(attributes)}`, async () => {
      const rows = scoreRows(await mountBoard({ layout: FOUR, ...attributes }));
      expect(rows.filter((row) => row.includes('· you')).map((row) => row.split(' ')[0])).to.eql(
        people,
      );
    });
  }

  it('take turns, and undo goes back to a person’s decision', async () => {
    const board = await mountBoard({ layout: 'KD 10C KH 2C KS', people: 'd s' });
    await take(board, 'b1');
    expect(status(board)).to.equal('Diamonds took b1 and has 29. Hearts to move.');
    expect([cellsWith(board, 'can be taken'), offers(board, 'Pass')]).to.eql(['', false]);
    await expect(board).to.be.accessible();
    await letItMove(board);
    expect([movers(board), board.state.turn]).to.eql([
      ['diamonds user', 'hearts computer'],
      'spades',
    ]);
    await push(board, 'Undo');
    expect([board.state.index, isAboutToAct()]).to.eql([0, false]);
    await push(board, 'Redo');
    expect(board.state.index).to.equal(2);
  });

  it('play on when the reader is out, and say so', async () => {
    const board = await mountBoard({ layout: '9 3 5', people: 'b1', moves: 'b1' });
    expect(status(board)).to.contain('Out of the game: b1. You have lost your last card.');
    await letItMove(board);
    expect(movers(board)).to.eql(['c1 computer']);
  });

  it('leave nothing running when the board is removed', async () => {
    const board = await mountBoard({ computer: 'all' });
    expect(isAboutToAct()).to.equal(true);
    board.remove();
    expect(isAboutToAct()).to.equal(false);
  });
});

describe('a person with nothing to take', () => {
  const STUCK = { layout: 'KD KH 2C' };

  it('is told so, and the board passes', async () => {
    const board = await mountTable(STUCK);
    expect(status(board)).to.equal('Diamonds has nothing to take, and will pass.');
    await letItMove(board);
    expect([board.state.moves, (await spoken(board)).split(' Hearts: ')[0]]).to.eql([
      ['pass'],
      'Diamonds had nothing to take, and passed.',
    ]);
    expect(offers(board, 'Undo')).to.equal(false);
  });

  it('can hold the game by opening a treaty', async () => {
    const board = await mountTable(STUCK);
    await push(board, 'Treaty');
    expect([status(board), isAboutToAct()]).to.eql(['Diamonds has nothing to take.', false]);
    await push(board, 'Treaty');
    expect(isAboutToAct()).to.equal(true);
  });

  it('is not held by a treaty panel left open in an earlier game', async () => {
    const board = await mountTable(STUCK);
    await push(board, 'Treaty');
    await change(board, { treaties: 'off' });
    expect(isAboutToAct()).to.equal(true);
  });
});

describe('picking a start on a number grid', () => {
  const GRID = { layout: '1 2 3 / 4 9 6' };

  it('waits for one cell, and gives it to the reader', async () => {
    const board = await mountBoard(GRID);
    expect([isAboutToAct(), isEnabled(board, 'Start here')]).to.eql([false, false]);
    await tap(board, 'a1 b2');
    expect(selectedCells(board)).to.equal('b2');
    await expect(board).to.be.accessible();
    await push(board, 'Start here');
    expect(scoreRows(board)[5]).to.equal('b2 · you principality 9 #1 0.9');
    await letItMove(board);
    expect(movers(board)).to.eql(['a1 computer']);
  });

  it('survives a change of level', async () => {
    const board = await mountBoard(GRID);
    await tap(board, 'b2');
    await push(board, 'Start here');
    await change(board, { level: 'easy' });
    expect(scoreRows(board)[5]).to.contain('b2 · you');
  });

  it('can be skipped, to watch', async () => {
    const board = await mountBoard(GRID);
    await push(board, 'Just watch');
    expect(buttonLabels(board)).to.eql(['Back', 'Step', 'Pause', 'New game']);
  });

  it('is not asked when the author has seated people', async () => {
    expect(status(await mountBoard({ ...GRID, people: 'b2' }))).to.equal('a1 to move.');
  });
});
