import {
  cellsWith,
  expect,
  field,
  mountBoard,
  mountTable,
  pick,
  push,
  scoreRows,
  settled,
  takeEvents,
  tap,
} from './support.js';

// Readers have saves like this one in their browsers: it must load in every release.
const FROZEN = (await (await fetch('/test/fixtures/empires-save-1.json')).text()).trim();
const MOVES = ['treaty diamonds=3 hearts=1', 'b1', 'c2'];

describe('save() and load()', () => {
  it('write the first version of the format', async () => {
    const board = await mountTable({ cards: 'hidden', capital: 'falls', moves: MOVES });
    board.undo();
    expect(board.save()).to.equal(FROZEN);
  });

  it('bring back the rules, the record and the place in it', async () => {
    const board = await mountBoard({ size: '30x20' });
    board.load(FROZEN);
    await settled();
    expect(board.state).to.deep.include({
      moves: MOVES,
      index: 2,
      treaties: [{ diamonds: 3, hearts: 1 }],
    });
    expect(cellsWith(board, 'face down')).to.equal('b2');
  });

  it('refuse a save with an illegal move, and change nothing', async () => {
    const board = await mountTable({ moves: 'a2' });
    const before = board.save();
    expect(() => board.load(FROZEN.replace('c2', 'a2'))).to.throw(
      'save: moves: #3: a2 does not share',
    );
    expect([board.save(), takeEvents(board)]).to.eql([before, []]);
  });
});

describe('persist', () => {
  afterEach(() => localStorage.clear());

  it('brings back a deal that had no seed', async () => {
    const visit = () => mountBoard({ seed: '', persist: 'kings', computer: 'none' });
    const first = await visit();
    await push(first, 'Take all', 'Confirm');
    expect((await visit()).state).to.eql(first.state);
  });

  it('brings back the reader’s own variant and starting cell', async () => {
    const visit = () => mountBoard({ persist: 'own' });
    const first = await visit();
    await push(first, 'New game');
    await pick(field(first, 'Game'), 'Empires');
    await push(first, 'Start');
    await tap(first, 'c3');
    await push(first, 'Start here');
    const second = await visit();
    expect(second.save()).to.equal(first.save());
    expect(scoreRows(second).filter((row) => row.startsWith('c3 · you')).length).to.equal(1);
  });
});
