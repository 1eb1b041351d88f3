import {
  all,
  buttonLabels,
  cellsWith,
  expect,
  mountBoard,
  mountTable,
  painted,
  plainGrid,
  push,
  status,
  take,
  takeEvents,
  tap,
  until,
} from './support.js';

// The two tables differ only in cards that stay face down.
const TWINS = ['KD 10C 2S 3S 4S KH / 4C 5C JS 9H QC 6C', 'KD 10C 2S JK 4S KH / 4C 5C AS 7D 8D 6C'];

/** Everything that the board lets out during a turn with a refusal, a hint and a treaty panel. */
async function observe(layout) {
  const board = await mountTable({ layout, cards: 'hidden' });
  const seen = [];
  const look = () => seen.push(board.shadowRoot.innerHTML, board.state, takeEvents(board));
  await tap(board, 'b1 d1');
  look();
  await push(board, 'Hint');
  await until(() => status(board).startsWith('Hint'));
  await push(board, 'Treaty');
  await until(() => buttonLabels(board).includes('Propose'));
  look();
  await push(board, 'Take all', 'Confirm', 'Treaty');
  look();
  board.remove();
  return seen;
}

describe('hidden cards', () => {
  it('turn up when a neighbour begins its turn, and down again on undo', async () => {
    const board = await mountTable({ layout: TWINS[0], cards: 'hidden' });
    expect(cellsWith(board, 'face down')).to.equal('c1 d1 e1 b2 c2 d2 e2 f2');
    await expect(board).to.be.accessible();
    await take(board, 'b1');
    expect(board.state.layout).to.equal('KD 10C ? ? 4S KH / 4C ? ? ? ? 6C');
    await push(board, 'Undo');
    expect(board.state.layout).to.equal('KD 10C ? ? ? KH / 4C ? ? ? ? ?');
  });

  it('leave no trace in the shadow DOM, labels, hints, forecasts, state or events', async () => {
    expect(await observe(TWINS[0])).to.eql(await observe(TWINS[1]));
  });

  it('leave no trace on a map', async () => {
    const picture = async (value, cards) => {
      const board = await mountBoard({
        layout: plainGrid(14, 2, 5, { 0: 9, 5: value }),
        order: 'a1',
        cards,
      });
      await painted();
      const pixels = all(board, 'canvas')[0].toDataURL();
      board.remove();
      return pixels;
    };
    expect((await picture(1, 'hidden')) === (await picture(8, 'hidden'))).to.equal(true);
    expect((await picture(1, 'open')) === (await picture(8, 'open'))).to.equal(false);
  });
});
