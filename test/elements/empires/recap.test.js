import {
  all,
  expect,
  heldDelays,
  letItMove,
  mountBoard,
  mountTable,
  push,
  status,
  take,
  tap,
} from './support.js';

/** Spades (29) is stronger than Diamonds (21) after the first round. */
const RAID = { layout: 'KD 2C KS 10C / 4C 5C 3C KH', order: 'd s h', moves: 'b1, d1, pass, pass' };

/** The cells over which these marks are drawn. */
const marked = (board, selector) =>
  all(board, selector)
    .map((mark) => {
      const { x, y, width, height } = mark.getBoundingClientRect();
      const under = board.shadowRoot.elementFromPoint(x + width / 2, y + height / 2);
      return under.getAttribute('aria-label').split(',')[0];
    })
    .join(' ');

describe('what the rivals have just done', () => {
  it('is told a line each, and marked on the table, with the reader’s losses apart', async () => {
    const board = await mountTable(RAID);
    await take(board, 'b1 c2');
    await push(board, 'Pass');
    expect(status(board)).to.equal(
      'Spades took 2 cards, 1 from you. Hearts passed. Diamonds: choose the cards to take. Total 19, strength 0.91.',
    );
    expect([marked(board, '.corner'), marked(board, '.lost')]).to.eql(['b1 c2', 'b1']);
    await expect(board).to.be.accessible();
  });

  it('is followed by who could attack the reader, if anyone could', async () => {
    const board = await mountTable({
      ...RAID,
      layout: RAID.layout.replace('4C', 'AC'),
      moves: 'b1, d1, pass',
    });
    expect(status(board)).to.match(/ to take\. You could be attacked by Spades \(29\)\.$/);
  });

  it('stays for longer before a forced pass, if the reader has lost a card', async () => {
    const stuck = { layout: 'KD 2C KS 10C 8H', order: 'd s' };
    await mountTable({ ...stuck, moves: 'b1, d1' });
    await mountTable({ ...stuck, moves: 'b1, d1, pass, b1 e1' });
    const [unharmed, robbed] = heldDelays();
    expect(robbed).to.be.above(2 * unharmed);
  });

  it('gives way to the outlook, and is forgotten after the reader’s turn', async () => {
    const board = await mountTable({ ...RAID, moves: `${RAID.moves}, b1 c2, pass` });
    await tap(board, 'a2');
    expect(status(board)).to.contain('Total 23').and.not.contain('took');
    await push(board, 'Confirm', 'Pass', 'Pass');
    expect(all(board, '.corner')).to.eql([]);
  });

  it('adds a new mark for each new capture, so that the older ones do not move again', async () => {
    const board = await mountBoard({ seed: 4 });
    const keptThroughAMove = async () => {
      const earlier = all(board, '.corner');
      await letItMove(board);
      return earlier.map((mark) => mark.isConnected);
    };
    await push(board, 'Take all', 'Confirm');
    expect(await keptThroughAMove()).to.eql([false, false, false]);
    expect(await keptThroughAMove())
      .to.include(true)
      .and.not.include(false);
  });

  it('is only the reader’s losses in a crowd', async () => {
    const board = await mountBoard({
      layout: '5 1 9 1 1 1 1 1 1 1 1',
      people: 'a1',
      moves: ['b1', 'b1 d1', ...Array(7).fill('pass')],
    });
    expect(status(board)).to.match(/^c1 took 2 cards, 1 from you\. Empire a1/);
  });

  it('is not marked in a diagram', async () => {
    expect(all(await mountTable({ ...RAID, moves: 'b1' }), '.corner')).to.have.lengthOf(1);
    expect(all(await mountTable({ ...RAID, moves: 'b1', mode: 'diagram' }), '.corner')).to.eql([]);
  });
});
