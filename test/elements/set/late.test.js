import '/dist/strength.min.js';
import {
  answer,
  expect,
  FIRST,
  L_GAME,
  mountSet,
  progress,
  scores,
  SECOND,
  settled,
  shownPuzzles,
  takeEvents,
} from './support.js';

afterEach(() => localStorage.clear());

describe('puzzles that arrive late', () => {
  it('are counted, and given their stored progress', async () => {
    const before = await mountSet({ persist: 'late' }, FIRST, SECOND);
    await answer(before, 1, 'A');
    before.remove();
    const set = await mountSet({ persist: 'late' });
    set.insertAdjacentHTML('beforeend', FIRST + SECOND);
    await settled();
    expect([progress(set), shownPuzzles(set)]).to.eql(['Solved 1 of 2 Score: 100 of 200', [0]]);
  });

  it('hold back completion until their bundle has loaded, and then resume', async () => {
    const set = await mountSet({}, FIRST, L_GAME, SECOND);
    set.load(await (await fetch('/test/fixtures/set-save-1.json')).text());
    await answer(set, 2, 'A');
    expect([progress(set), takeEvents(set)]).to.eql(['Solved 2 of 3 Score: 170 of 300', []]);
    await import('/dist/l-game.min.js');
    await settled();
    expect([progress(set), scores(set)]).to.eql(['Solved 3 of 3 Score: 220 of 300', [70, 50, 100]]);
    set.reset();
    for (const [index, label] of ['A', 'B', 'A'].entries()) await answer(set, index, label);
    expect(takeEvents(set)).to.eql([['set-complete', { score: 300, maxScore: 300 }]]);
  });
});
