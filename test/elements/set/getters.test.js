import '/dist/boardlets.min.js';
import {
  answer,
  expect,
  FIRST,
  markup,
  mount,
  mountSet,
  puzzlesOf,
  scores,
  SECOND,
} from './support.js';
import { settled, takeEvents } from './support.js';

afterEach(() => localStorage.clear());

describe('reading a widget changes nothing', () => {
  it('a puzzle keeps its progress when an option is changed, read and changed back', async () => {
    const puzzle = await mount(FIRST);
    puzzle.answer('B');
    puzzle.numbers = '1 2';
    expect(puzzle.state).to.deep.include({ attempts: 0, numbers: ['1', '2'] });
    puzzle.numbers = [38, 43];
    await settled();
    expect(puzzle.state.attempts).to.equal(1);
  });

  it('a board keeps its game likewise, and knows of an error before it draws', async () => {
    const board = await mount(markup('l-game-board', { computer: 'none' }));
    board.play('d1 d2 c3 d3');
    takeEvents(board);
    board.rules = 'speedy';
    expect([board.error.code, board.state]).to.eql(['unknown-value', null]);
    board.rules = 'misere';
    expect(board.state.index).to.equal(0);
    board.rules = undefined;
    await settled();
    expect([board.state.index, takeEvents(board)]).to.eql([1, []]);
  });

  it('a random puzzle that has been read is the one that is drawn', async () => {
    const puzzle = document.createElement('digit-strength-puzzle');
    puzzle.difficulty = 'hard';
    const { numbers } = puzzle.state;
    (await mount('<div></div>')).append(puzzle);
    await puzzle.updateComplete;
    expect(puzzle.state.numbers).to.eql(numbers);
  });

  it('a set writes nothing to storage', async () => {
    const set = await mountSet({ persist: 'read' }, FIRST, SECOND);
    await answer(set, 0, 'A');
    localStorage.clear();
    set.append(set.firstElementChild);
    expect([set.state.score, set.error, localStorage.length]).to.eql([100, null, 0]);
  });
});

describe('progress has one owner', () => {
  it('is stored, and in the set’s state, by the time that an answer is announced', async () => {
    const set = await mountSet({ persist: 'owner' }, FIRST);
    let seen;
    set.addEventListener('puzzle-answer', () => (seen = [set.state.score, localStorage.owner]));
    await answer(set, 0, 'A');
    expect(seen).to.eql([100, set.save()]);
  });

  it('is in each puzzle’s state as soon as the set has loaded or erased it', async () => {
    const set = await mountSet({}, FIRST, SECOND);
    await answer(set, 1, 'B', 'A');
    const saved = set.save();
    set.reset();
    expect(scores(set)).to.eql([0, 0]);
    set.load(saved);
    expect(scores(set)).to.eql([0, 50]);
  });

  it('passes to a set that a puzzle joins, and is erased with it', async () => {
    const puzzle = await mount(FIRST);
    puzzle.answer('A');
    const set = await mountSet({ persist: 'joined' }, SECOND);
    set.append(puzzle);
    await settled();
    expect([set.state.score, Object.keys(JSON.parse(localStorage.joined).puzzles).length]).to.eql([
      100, 1,
    ]);
    set.reset();
    await settled();
    expect(puzzlesOf(set).map(({ state }) => state.attempts)).to.eql([0, 0]);
  });
});
