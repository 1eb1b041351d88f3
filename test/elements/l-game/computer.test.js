import {
  AFTER,
  buttonLabels,
  change,
  expect,
  isAboutToAct,
  letItMove,
  mountBoard,
  mountTable,
  OPENING,
  partText,
  PLACE,
  playByTaps,
  press,
  push,
  PUZZLE,
  selectedCells,
  settled,
  shown,
  START,
  status,
  takeEvents,
  tap,
  until,
  WIN_IN_ONE,
  WINNING,
} from './support.js';

const movers = (board) =>
  takeEvents(board)
    .filter(([type]) => type === 'move')
    .map(([, { player, source }]) => `${player} ${source}`);

describe('playing against the computer', () => {
  it('by default lets the reader move first, and then replies', async () => {
    const board = await mountBoard();
    expect(partText(board, 'players')).to.equal('Red · you Blue · computer');
    expect([status(board), isAboutToAct()]).to.eql([`Your move. ${PLACE}`, false]);
    await playByTaps(board, OPENING[0]);
    expect(status(board)).to.equal('Blue is thinking…');
    await letItMove(board);
    expect(movers(board)).to.eql(['red user', 'blue computer']);
    expect(shown(board)).to.equal(board.state.position);
  });

  it('gives the reader blue if blue is to move', async () => {
    for (const attributes of [{ turn: 'blue' }, { moves: OPENING[0] }]) {
      const board = await mountBoard(attributes);
      expect(partText(board, 'players')).to.equal('Red · computer Blue · you');
    }
  });

  it('lets the computer open, and takes no input meanwhile', async () => {
    const board = await mountBoard({ computer: 'red' });
    await tap(board, 'd1');
    await press('f');
    expect([selectedCells(board), shown(board)]).to.eql(['', START]);
    await letItMove(board);
    expect([movers(board), board.state.turn]).to.eql([['red computer'], 'blue']);
  });

  it('plays at the level asked for', async () => {
    const findsWin = async (level) => {
      const board = await mountBoard({ position: PUZZLE, computer: 'red', level, seed: 1 });
      await letItMove(board);
      return board.state.moves[0] === WINNING;
    };
    expect([await findsWin('medium'), await findsWin('perfect')]).to.eql([false, true]);
  });

  it('repeats its play for the same seed', async () => {
    const opening = async (seed) => {
      const board = await mountBoard({ computer: 'red', seed });
      await letItMove(board);
      return board.state.moves[0];
    };
    const first = await opening(1);
    expect(await opening(1)).to.equal(first);
    expect(await opening(2)).not.to.equal(first);
  });

  it('keeps the game when the level or the seats change', async () => {
    const board = await mountBoard();
    board.play(OPENING[0]);
    await change(board, { level: 'hard', computer: 'none' });
    expect([board.state.moves, isAboutToAct()]).to.eql([[OPENING[0]], false]);
  });

  it('drops its reply when the reader undoes', async () => {
    const board = await mountBoard();
    board.play(OPENING[0]);
    await until(isAboutToAct);
    await push(board, 'Undo');
    expect([board.state.index, isAboutToAct()]).to.eql([0, false]);
  });

  it('stops while the board is off the page', async () => {
    const board = await mountBoard({ computer: 'red' });
    const parent = board.parentElement;
    board.remove();
    expect(isAboutToAct()).to.equal(false);
    parent.append(board);
    await letItMove(board);
    expect(board.state.index).to.equal(1);
  });
});

describe('two people', () => {
  it('take turns, with no computer', async () => {
    const board = await mountTable();
    await playByTaps(board, OPENING[0]);
    expect([status(board), isAboutToAct()]).to.eql([`Blue to move. ${PLACE}`, false]);
    await playByTaps(board, OPENING[1]);
    expect([movers(board), shown(board)]).to.eql([['red user', 'blue user'], AFTER[2]]);
  });
});

describe('the computer against itself', () => {
  it('plays both sides, pauses, steps one move and resumes', async () => {
    const board = await mountBoard({ computer: 'all', level: 'perfect' });
    expect(buttonLabels(board)).to.eql(['Back', 'Step', 'Pause']);
    await letItMove(board);
    await push(board, 'Pause');
    expect([board.state.paused, isAboutToAct()]).to.eql([true, false]);
    await push(board, 'Step');
    await until(() => board.state.index === 2);
    expect([board.state.paused, isAboutToAct()]).to.eql([true, false]);
    await push(board, 'Play');
    await letItMove(board);
    expect(movers(board)).to.eql(['red computer', 'blue computer', 'red computer']);
  });

  it('obeys pause() and resume()', async () => {
    const board = await mountBoard({ computer: 'red blue' });
    board.pause();
    await settled();
    expect(isAboutToAct()).to.equal(false);
    board.resume();
    await letItMove(board);
    expect(board.state).to.include({ index: 1, paused: false });
  });

  it('stops when the game is over', async () => {
    const board = await mountBoard({ computer: 'all', position: WIN_IN_ONE });
    await letItMove(board);
    expect([status(board), isAboutToAct()]).to.eql(['Blue cannot move. Red wins!', false]);
  });
});
