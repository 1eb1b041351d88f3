import { expect, letItMove, mount, push, status } from '../support/index.js';
import { NimBoard } from './nim-board.js';

customElements.define('nim-board', NimBoard);

describe('a third game, given only an engine and a view', () => {
  it('is played against the computer, with events', async () => {
    const board = await mount('<nim-board sticks="6"></nim-board>');
    await push(board, 'Take 2');
    await letItMove(board);
    expect(status(board)).to.equal('3 left');
    const ends = [];
    board.addEventListener('game-over', ({ detail }) => ends.push(detail));
    await push(board, 'Take 3');
    expect(ends).to.eql([{ reason: 'last-stick', winners: ['first'] }]);
  });

  it('undoes, saves and loads', async () => {
    const board = await mount('<nim-board moves="1, 2"></nim-board>');
    const saved = board.save();
    await push(board, 'Undo');
    expect(board.state.sticks).to.equal(10);
    board.load(saved);
    expect([board.state.sticks, board.state.moves]).to.eql([7, ['1', '2']]);
  });

  it('reports bad input in its place', async () => {
    const board = await mount('<nim-board moves="1, 4"></nim-board>');
    expect(board.error.message).to.equal('moves: #2: move: “4” is not a whole number from 1 to 3');
    expect(board.state).to.equal(null);
  });
});
