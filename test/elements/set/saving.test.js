import '/dist/boardlets.min.js';
import {
  answer,
  button,
  change,
  EMPIRES,
  expect,
  FIRST,
  L_GAME,
  letItMove,
  mountSet,
  ORDER,
  partText,
  push,
  puzzlesOf,
  scores,
  SECOND,
  settled,
  shownPuzzles,
  stronger,
  takeEvents,
  THIRD,
} from './support.js';

const persist = 'lesson';

/** Leaves the page, and comes back to one with these children. */
function revisit(set, ...children) {
  set.remove();
  return mountSet({ persist }, ...children);
}

afterEach(() => localStorage.clear());

describe('resuming a set', () => {
  it('brings back the step, the scores and the mistakes, and fires nothing', async () => {
    const before = await mountSet({ persist }, FIRST, SECOND);
    await answer(before, 0, 'A');
    await push(before, 'Next');
    await answer(before, 1, 'B');
    const set = await revisit(before, FIRST, SECOND);
    expect([shownPuzzles(set), [set, ...puzzlesOf(set)].flatMap(takeEvents)]).to.eql([[1], []]);
    await answer(set, 1, 'B', 'A');
    expect(scores(set)).to.eql([100, 50]);
  });

  it('shows a solved puzzle as solved, with choices or without', async () => {
    const before = await mountSet({ persist }, FIRST, ORDER, EMPIRES);
    for (const [index, move] of ['A', '49 129 8', 'a1'].entries())
      await answer(before, index, move);
    const set = await revisit(before, FIRST, ORDER, EMPIRES);
    const verdicts = puzzlesOf(set).map((puzzle) => partText(puzzle, 'feedback')?.slice(0, 6));
    expect([verdicts, [set, ...puzzlesOf(set)].flatMap(takeEvents)]).to.eql([
      Array(3).fill('Right!'),
      [],
    ]);
  });

  it('does not charge twice for the same hint', async () => {
    const before = await mountSet({ persist }, FIRST);
    await push(puzzlesOf(before)[0], 'Hint');
    const [puzzle] = puzzlesOf(await revisit(before, FIRST));
    expect([partText(puzzle, 'hint'), puzzle.state.hints]).to.eql([
      'Compare the last digits. If they are the same, move one place left.',
      1,
    ]);
  });

  it('does not skip to the results from a broken puzzle', async () => {
    const children = [FIRST, stronger('1 1'), SECOND];
    const before = await mountSet({ persist }, ...children);
    await push(before, 'Next');
    expect(shownPuzzles(await revisit(before, ...children))).to.eql([0]);
  });

  it('goes on with an attempt of several moves, until it is given up', async () => {
    const survive = '<l-game-puzzle goal="survive" target="3"></l-game-puzzle>';
    const before = await mountSet({ persist }, survive);
    await answer(before, 0, 'd1 d2 c3 d3 a1-b1');
    const set = await revisit(before, survive);
    await letItMove(puzzlesOf(set)[0]);
    expect(partText(puzzlesOf(set)[0], 'status')).to.match(/^2 moves to go/);
    await push(puzzlesOf(set)[0], 'Try again');
    expect(partText(puzzlesOf(await revisit(set, survive))[0], 'status')).to.match(
      /^3 moves to go/,
    );
  });

  it('comes back to the results, and not to the closing words', async () => {
    const before = await mountSet({ persist }, FIRST, '<p>Goodbye</p>');
    await push(before, 'Results');
    const set = await revisit(before, FIRST, '<p>Goodbye</p>');
    expect(button(set, 'Results').getAttribute('aria-current')).to.equal('step');
  });

  it('keeps puzzles that have no seed, and a save of one size, until it starts again', async () => {
    const children = Array(3).fill(
      '<digit-strength-puzzle difficulty="hard"></digit-strength-puzzle>',
    );
    const numbers = (set) => puzzlesOf(set).map(({ state }) => state.numbers.join());
    let set = await mountSet({ persist }, ...children);
    const first = numbers(set);
    const saves = new Set();
    for (let visit = 0; visit < 3; visit++) {
      for (const index of [0, 1, 2]) await answer(set, index, ...'ABCD');
      saves.add(localStorage.getItem(persist));
      set = await revisit(set, ...children);
    }
    expect([numbers(set), new Set(first).size, saves.size]).to.eql([first, 3, 1]);
    const [save] = saves;
    set.reset();
    expect(numbers(set)).not.to.eql(first);
    set.load(save);
    expect([numbers(set), set.state.solved]).to.eql([first, 3]);
  });

  it('keeps a set with a bare persist by its place on the page', async () => {
    const mountTwo = async () => [
      await mountSet({ persist: '' }, FIRST),
      await mountSet({ persist: '' }, FIRST),
    ];
    const before = await mountTwo();
    await answer(before[1], 0, 'A');
    for (const set of before) set.remove();
    expect((await mountTwo()).map(scores)).to.eql([[0], [100]]);
  });

  it('keeps progress when a property repeats an attribute', async () => {
    const set = await mountSet({}, '<digit-strength-puzzle seed="3"></digit-strength-puzzle>');
    await answer(set, 0, ...'ABC');
    Object.assign(puzzlesOf(set)[0], { seed: 3 });
    await settled();
    expect(set.state.solved).to.equal(1);
  });

  it('finds nothing after a restart', async () => {
    const before = await mountSet({ persist }, FIRST);
    await answer(before, 0, 'A');
    before.reset();
    await settled();
    expect(scores(await revisit(before, FIRST))).to.eql([0]);
  });

  it('keeps the progress under each key apart', async () => {
    const set = await mountSet({ persist }, FIRST);
    await answer(set, 0, 'A');
    await change(set, { persist: 'other' });
    expect(scores(set)).to.eql([0]);
    await change(set, { persist });
    expect(scores(set)).to.eql([100]);
  });

  it('opens a save from the first release', async () => {
    const text = await (await fetch('/test/fixtures/set-save-1.json')).text();
    const set = await mountSet({}, FIRST, L_GAME, EMPIRES, ORDER);
    set.load(text);
    await settled();
    expect([scores(set), shownPuzzles(set)]).to.eql([[70, 50, 100, 0], [3]]);
    expect(puzzlesOf(set)[3].state.attempts).to.equal(1);
    const again = await mountSet({}, FIRST, L_GAME, EMPIRES, ORDER);
    again.load(set.save());
    await settled();
    expect([scores(again), shownPuzzles(again)]).to.eql([[70, 50, 100, 0], [3]]);
    await push(again, 'Results');
    expect(partText(again, 'results'))
      .to.contain('Wrong answers: A (L to d2 d3 c4 d4).')
      .and.contain('8, 49, 129');
  });

  it('opens a save of version 2', async () => {
    const text = await (await fetch('/test/fixtures/set-save-2.json')).text();
    const set = await mountSet({}, FIRST, L_GAME, EMPIRES, ORDER);
    set.load(text);
    await settled();
    expect([scores(set), shownPuzzles(set)]).to.eql([[70, 50, 100, 0], [3]]);
    expect(puzzlesOf(set)[3].state.attempts).to.equal(3);
  });

  it('opens a save of version 3, and writes it back unchanged', async () => {
    const text = await (await fetch('/test/fixtures/set-save-3.json')).text();
    const set = await mountSet({}, FIRST, L_GAME, EMPIRES, ORDER, '<p>Goodbye</p>');
    set.load(text);
    await settled();
    expect([scores(set), set.save()]).to.eql([[70, 50, 100, 0], text]);
    expect(button(set, 'Results').getAttribute('aria-current')).to.equal('step');
  });
});

describe('a save that cannot be used', () => {
  const save = (rest) =>
    JSON.stringify({ format: 'boardlets/set', version: 1, puzzles: {}, ...rest });

  it('is refused by load, which changes nothing', async () => {
    const set = await mountSet({}, FIRST);
    await answer(set, 0, 'A');
    const good = set.save();
    const records = [
      7,
      [0, 0, true],
      [1, -1, true],
      [1.5, 0, true],
      [1, 0, 'yes'],
      [2, 0, true, 5],
    ];
    for (const text of [
      '',
      'null',
      good.slice(0, -1),
      save({ format: 'boardlets/l-game' }),
      save({ puzzles: null }),
      ...records.map((record) => save({ puzzles: { key: record } })),
    ]) {
      expect(() => set.load(text), text).to.throw('damaged');
    }
    expect(() => set.load(save({ version: 4 }))).to.throw('newer version');
    expect([set.save(), scores(set)]).to.eql([good, [100]]);
  });

  it('stays in storage until the reader replaces it, while the lesson goes on', async () => {
    localStorage.setItem(persist, '{"format');
    const set = await mountSet({ persist }, FIRST, SECOND);
    await answer(set, 0, 'A');
    expect([set.error.code, localStorage.getItem(persist)]).to.eql(['damaged-save', '{"format']);
    await expect(set).to.be.accessible();
    await push(set, 'Replace the old save with this one');
    expect([set.error, scores(await revisit(set, FIRST, SECOND))]).to.eql([null, [100, 0]]);
  });
});

describe('editing a set', () => {
  async function played() {
    const set = await mountSet({ persist }, FIRST, SECOND, THIRD);
    await answer(set, 0, 'A');
    await answer(set, 1, 'B', 'A');
    await push(set, 'Step 2, solved');
    return set;
  }

  it('keeps progress and the place with each puzzle when they are reordered', async () => {
    const set = await revisit(await played(), THIRD, stronger('1 2'), '<p>New</p>', FIRST, SECOND);
    expect([scores(set), shownPuzzles(set)]).to.eql([[0, 0, 100, 50], [3]]);
  });

  it('credits nothing to a changed puzzle, and remembers one that comes back', async () => {
    const edited = await revisit(await played(), stronger('43 38'), THIRD);
    expect(scores(edited)).to.eql([0, 0]);
    await answer(edited, 1, 'A');
    expect(scores(await revisit(edited, FIRST, SECOND, THIRD))).to.eql([100, 50, 100]);
  });

  it('follows changes made on the open page', async () => {
    const set = await played();
    const [first, second] = puzzlesOf(set);
    set.append(first);
    await change(second, { numbers: '59 71' });
    expect([scores(set), set.state.score]).to.eql([[0, 0, 100], 100]);
    await change(second, { numbers: '59 70' });
    expect([scores(set), set.state.score]).to.eql([[50, 0, 100], 150]);
  });

  it('tells two copies of a puzzle apart', async () => {
    const set = await mountSet({ persist }, FIRST, FIRST);
    await answer(set, 1, 'A');
    expect(scores(await revisit(set, FIRST, FIRST))).to.eql([0, 100]);
  });

  for (const rule of ['joker="50"', 'base="20"', 'capital="falls"', 'goal="safe"']) {
    it(`takes an Empires puzzle with ${rule} added for a new one`, async () => {
      const set = await mountSet({ persist }, EMPIRES);
      await answer(set, 0, 'a1');
      expect(scores(await revisit(set, EMPIRES.replace('>', ` ${rule}>`), EMPIRES))).to.eql([
        0, 100,
      ]);
    });
  }
});
