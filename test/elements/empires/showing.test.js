import {
  all,
  click,
  expect,
  markup,
  mount,
  mountTable,
  painted,
  plainGrid,
  push,
  status,
  textOf,
  until,
} from './support.js';

/** Two empires at opposite ends of a map that is too fine to tap as a whole. */
const MAP = {
  layout: plainGrid(80, 60, 1, { 0: 9, 4799: 9 }),
  order: 'a1 cb60',
  style: 'width:424px',
};

const names = (board) => all(board, '[part~="scoreboard"] button');

async function rowsInView(widget) {
  await painted();
  return all(widget, '.rulers .row').map(textOf);
}

describe('what brings a map to an empire', () => {
  it('is its name in the scoreboard, or a hint', async () => {
    const board = await mountTable(MAP);
    expect(await rowsInView(board)).not.to.include('60');
    await click(names(board)[1]);
    expect(await rowsInView(board))
      .to.include('60')
      .and.not.include('1');
    await expect(board).to.be.accessible();
    await push(board, 'Hint');
    await until(() => status(board).startsWith('Hint'));
    expect(await rowsInView(board)).not.to.include('60');
  });

  it('is the hint that names a puzzle’s cards', async () => {
    const layout = plainGrid(80, 60, 0, { 4798: 5 });
    const owners = plainGrid(80, 60, '.', { 0: 'a1', 4799: 'a1' });
    const puzzle = await mount(
      markup('empires-puzzle', {
        ...MAP,
        layout: layout.replace('0', '9'),
        owners,
        order: 'a1',
        target: 14,
      }),
    );
    await push(puzzle, 'Hint', 'Another hint');
    expect(await rowsInView(puzzle)).not.to.include('60');
    await push(puzzle, 'Another hint');
    expect(await rowsInView(puzzle)).to.include('60');
  });

  it('is not offered beside cards, which are all in view', async () => {
    expect(names(await mountTable())).to.eql([]);
  });
});
