import {
  AFTER,
  BLOCKING,
  buttonLabels,
  change,
  click,
  expect,
  isAboutToAct,
  offers,
  mountBoard,
  mountTable,
  moveList,
  OPENING,
  push,
  PUZZLE,
  settled,
  shown,
  START,
  textOf,
  WIN_IN_ONE,
  WINNING,
} from './support.js';

describe('the history', () => {
  it('starts after the given moves, and lists them', async () => {
    const board = await mountTable({ moves: OPENING.join(',\n').toUpperCase() });
    expect(board.state).to.eql({
      turn: 'blue',
      index: 3,
      moves: OPENING,
      result: null,
      paused: false,
      position: AFTER[3],
      rules: 'classic',
    });
    expect(moveList(board).map(textOf)).to.eql([
      `1 Red ${OPENING[0]}`,
      `2 Blue ${OPENING[1]}`,
      `3 Red ${OPENING[2]}`,
    ]);
  });

  it('undoes and redoes one move between two people', async () => {
    const board = await mountTable({ moves: OPENING });
    expect(offers(board, 'Redo')).to.equal(false);
    await push(board, 'Undo', 'Undo', 'Undo');
    expect([shown(board), offers(board, 'Undo')]).to.eql([START, false]);
    await push(board, 'Redo');
    expect(shown(board)).to.equal(AFTER[1]);
  });

  it('undoes to the reader’s last decision against the computer, and redoes its reply', async () => {
    const board = await mountBoard({ moves: OPENING.slice(0, 2) });
    board.undo();
    expect(board.state.position).to.equal(START);
    board.redo();
    expect(board.state.position).to.equal(AFTER[2]);
  });

  it('goes to a listed move, where the computer does not play over the record', async () => {
    const board = await mountBoard({ moves: OPENING.slice(0, 2) });
    await click(moveList(board)[0]);
    expect([shown(board), isAboutToAct()]).to.eql([AFTER[1], false]);
    expect(moveList(board).map((item) => item.getAttribute('aria-current'))).to.eql([
      'true',
      'false',
    ]);
  });

  it('drops the undone moves when another is played', async () => {
    const board = await mountTable({ moves: OPENING });
    board.goTo(0);
    board.play('c1 c2 c3 d3');
    expect(board.state.moves).to.eql(['c1 c2 c3 d3']);
  });

  it('refuses to go outside the record', async () => {
    const board = await mountTable({ moves: OPENING });
    expect(() => board.goTo(4)).to.throw('index: “4” is not a whole number from 0 to 3');
    expect(board.state.index).to.equal(3);
  });

  it('starts a new game from the options, which play never changes', async () => {
    const board = await mountTable({ position: WIN_IN_ONE });
    board.play(BLOCKING);
    await settled();
    expect([board.position, board.moves]).to.eql([WIN_IN_ONE, undefined]);
    await push(board, 'New game');
    expect([shown(board), board.state.moves]).to.eql([WIN_IN_ONE, []]);
  });

  it('restarts when the set-up changes, by attribute or by property', async () => {
    const board = await mountTable();
    board.play(OPENING[0]);
    await change(board, { position: PUZZLE });
    expect([shown(board), board.state.moves]).to.eql([PUZZLE, []]);
    board.play(WINNING);
    board.rules = 'misere';
    expect(board.state).to.include({ position: PUZZLE, rules: 'misere', index: 0 });
  });

  it('is hidden by controls="off", which leaves the tools for moving', async () => {
    const board = await mountTable({ moves: OPENING, controls: 'off' });
    expect(buttonLabels(board)).to.eql(['Rotate', 'Flip', 'Hint']);
    expect(moveList(board)).to.have.length(0);
  });
});
