import {
  AFTER,
  expect,
  mountTable,
  OPENING,
  partText,
  playByTaps,
  push,
  PUZZLE,
  settled,
  shown,
  takeEvents,
} from './support.js';

// Readers have saves like this one in their browsers: it must load in every release.
const FROZEN = (await (await fetch('/test/fixtures/l-game-save-1.json')).text()).trim();
const KEY = 'test-game';
const DAMAGED = 'the saved game is damaged, or belongs to something else';
const NEWER = 'the game was saved by a newer version of Boardlets';

const edited = (changes) => JSON.stringify({ ...JSON.parse(FROZEN), ...changes });

describe('save() and load()', () => {
  it('write the first version of the format', async () => {
    const board = await mountTable({ rules: 'misere', seed: 7, moves: OPENING });
    board.undo();
    expect(board.save()).to.equal(FROZEN);
  });

  it('bring back the rules, the record and the place in it', async () => {
    const board = await mountTable({ position: PUZZLE });
    board.load(FROZEN);
    await settled();
    expect(board.state).to.deep.include({ rules: 'misere', moves: OPENING, index: 2 });
    expect([shown(board), takeEvents(board)]).to.eql([
      AFTER[2],
      [['position-change', { index: 2 }]],
    ]);
  });

  for (const [name, text, message] of [
    ['that is cut short', FROZEN.slice(0, -9), DAMAGED],
    ['that is not text', undefined, DAMAGED],
    ['of another game', edited({ format: 'boardlets/empires' }), DAMAGED],
    ['with no set-up', edited({ setup: {} }), DAMAGED],
    ['with an illegal move', edited({ moves: 'b2 c2 d2 d3' }), '#1: b2 is covered by an L'],
    ['with a place outside its record', edited({ index: 4 }), 'from 0 to 3'],
    ['from a newer version', edited({ version: 2 }), NEWER],
  ]) {
    it(`refuse a save ${name}, and change nothing`, async () => {
      const board = await mountTable({ moves: OPENING[0] });
      const before = board.save();
      expect(() => board.load(text)).to.throw(message);
      expect([board.save(), takeEvents(board)]).to.eql([before, []]);
    });
  }
});

describe('persist', () => {
  const { getItem, setItem } = Storage.prototype;
  const mountKept = (attributes) => mountTable({ persist: KEY, ...attributes });

  afterEach(() => {
    Object.assign(Storage.prototype, { getItem, setItem });
    localStorage.clear();
  });

  it('brings the game back on the next visit', async () => {
    const first = await mountKept();
    OPENING.forEach((move) => first.play(move));
    first.undo();
    expect((await mountKept()).state).to.deep.include({ moves: OPENING, position: AFTER[2] });
  });

  it('stores nothing without a key, nor before the first move', async () => {
    (await mountTable()).play(OPENING[0]);
    await mountKept();
    expect(localStorage.length).to.equal(0);
  });

  it('starts afresh if the author has changed the set-up', async () => {
    (await mountKept()).play(OPENING[0]);
    expect(shown(await mountKept({ position: PUZZLE }))).to.equal(PUZZLE);
  });

  for (const [code, stored, cause] of [
    ['damaged-save', '{"format":', DAMAGED],
    ['newer-save', edited({ version: 2 }), NEWER],
  ]) {
    it(`reports a ${code}, leaves it intact and lets play go on`, async () => {
      localStorage.setItem(KEY, stored);
      const board = await mountKept();
      expect(takeEvents(board)).to.eql([['widget-error', { code, message: `persist: ${cause}` }]]);
      expect(partText(board, 'error')).to.contain(`Progress is not being saved (${cause}).`);
      await playByTaps(board, OPENING[0]);
      expect([shown(board), localStorage.getItem(KEY)]).to.eql([AFTER[1], stored]);
    });
  }

  it('replaces an unreadable save when the reader asks', async () => {
    localStorage.setItem(KEY, 'nonsense');
    const board = await mountKept();
    board.play(OPENING[0]);
    await board.updateComplete;
    await push(board, 'Replace the old save with this one');
    expect([board.error, partText(board, 'error')]).to.eql([null, null]);
    expect(shown(await mountKept())).to.equal(AFTER[1]);
  });

  it('does not overwrite what another tab has saved', async () => {
    const [here, elsewhere] = [await mountKept(), await mountKept()];
    elsewhere.play(OPENING[0]);
    here.play('c1 c2 c3 d3');
    expect(here.error.code).to.equal('changed-elsewhere');
    expect(shown(await mountKept())).to.equal(AFTER[1]);
  });

  for (const method of ['getItem', 'setItem']) {
    it(`lets play go on while ${method} throws, and stores again afterwards`, async () => {
      Storage.prototype[method] = () => {
        throw new DOMException('Refused', 'SecurityError');
      };
      const board = await mountKept();
      await playByTaps(board, OPENING[0]);
      expect([shown(board), board.error.code]).to.eql([AFTER[1], 'storage-failed']);
      Object.assign(Storage.prototype, { getItem, setItem });
      board.play(OPENING[1]);
      expect([board.error, shown(await mountKept())]).to.eql([null, AFTER[2]]);
    });
  }
});
