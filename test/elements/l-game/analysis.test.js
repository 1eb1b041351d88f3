import {
  all,
  button,
  buttonLabels,
  change,
  DRAWING,
  drawn,
  expect,
  offers,
  LOSING,
  mountBoard,
  mountTable,
  parts,
  PLACE,
  playByTaps,
  push,
  PUZZLE,
  settled,
  shown,
  spoken,
  status,
  tap,
  textOf,
  WIN_IN_ONE,
  WINNING,
} from './support.js';

const groups = (board) => all(board, '[part~="analysis"] [aria-expanded]').map(textOf);

describe('the analysis', () => {
  it('says who wins, and groups every move by what it leads to, best first', async () => {
    const board = await mountTable({ position: PUZZLE, analysis: '' });
    expect(textOf(all(board, '[part~=analysis] p')[0])).to.equal(
      'Red wins in 2 moves with best play.',
    );
    expect(groups(board)).to.eql([
      'Red wins in 2 moves 1 way',
      'Red wins in 4 moves 1 way',
      'Red wins in 5 moves 1 way',
      'Nobody wins 59 ways',
      'Blue wins in 4 moves 1 way',
      'Blue wins in 1 move 15 ways',
    ]);
  });

  it('pictures a group’s moves, plays one, and follows the game', async () => {
    const board = await mountTable({ position: PUZZLE, analysis: '' });
    await push(board, 'Red wins in 2 moves 1 way');
    expect(drawn(button(board, WINNING))).to.equal('.oo./BR../BRRR/BB..');
    await expect(board).to.be.accessible();
    await push(board, WINNING);
    expect(board.state.moves).to.eql([WINNING]);
    expect(await spoken(board)).to.include('Red wins in 1 move with best play.');
  });

  it('narrows to the L that the reader has placed', async () => {
    const board = await mountTable({ position: PUZZLE, analysis: '' });
    await tap(board, LOSING);
    expect(groups(board)).to.eql([
      'Nobody wins 2 ways',
      'Blue wins in 4 moves 1 way',
      'Blue wins in 1 move 10 ways',
    ]);
  });

  it('follows the rule set', async () => {
    const board = await mountTable({ position: WIN_IN_ONE, rules: 'misere', analysis: '' });
    expect(groups(board)).to.eql(['Nobody wins 51 ways', 'Blue wins at once 1 way']);
  });

  it('can go with a diagram, where it plays nothing', async () => {
    const board = await mountBoard({ position: PUZZLE, mode: 'diagram', analysis: '' });
    await push(board, 'Red wins in 2 moves 1 way', WINNING);
    expect(board.state.index).to.equal(0);
  });

  it('is off unless switched on, in any of the ways that frameworks write it', async () => {
    const board = await mountTable();
    const isOn = async (value) => {
      board.analysis = value;
      await settled();
      return parts(board, 'analysis').length === 1;
    };
    for (const value of ['', 'on', 'true', true]) expect(await isOn(value), value).to.equal(true);
    for (const value of ['off', 'false', false, null])
      expect(await isOn(value), value).to.equal(false);
  });
});

describe('a hint on the board', () => {
  it('gives the best move without playing it, until a move is made', async () => {
    const board = await mountTable({ position: PUZZLE });
    await push(board, 'Hint');
    expect(status(board)).to.equal(
      'Hint: L to b2 b3 c3 d3. Disc from c2 to b1. Red wins in 2 moves with best play.',
    );
    expect(shown(board)).to.equal(PUZZLE);
    await playByTaps(board, DRAWING);
    expect(status(board)).to.equal(`Blue to move. ${PLACE}`);
  });

  it('takes the place of a refusal, and of an L that does not fit', async () => {
    const board = await mountTable();
    await push(board, 'Rotate');
    expect(status(board)).to.match(/^Not allowed/);
    await push(board, 'Hint');
    expect(status(board)).to.match(/^Hint: L to .* Nobody wins with best play\.$/);
    expect(offers(board, 'Take back')).to.equal(false);
  });

  it('steps aside once the L is put somewhere else', async () => {
    const board = await mountTable({ position: PUZZLE });
    await push(board, 'Hint');
    await tap(board, LOSING);
    expect(status(board)).to.equal('Now tap a disc to move it, or skip that.');
  });

  it('is not offered on the computer’s turn, nor with hints="off"', async () => {
    const board = await mountBoard({ computer: 'red' });
    expect(offers(board, 'Hint')).to.equal(false);
    await change(board, { hints: 'off' });
    expect(buttonLabels(board)).not.to.include('Hint');
  });
});
