import '/dist/boardlets.min.js';
import {
  all,
  answer,
  button,
  buttonLabels,
  change,
  choice,
  click,
  EMPIRES,
  expect,
  FIRST,
  focused,
  isShown,
  L_GAME,
  labelOf,
  mountSet,
  offers,
  ORDER,
  partText,
  press,
  progress,
  push,
  puzzlesOf,
  scores,
  SECOND,
  selectedCells,
  shownPuzzles,
  spoken,
  stronger,
  takeEvents,
  textOf,
  THIRD,
} from './support.js';

const SCORING = 'Each hint costs 30 points, and each wrong answer halves the rest.';
const stops = (set) => all(set, '[part="steps"] button').map(labelOf);
const description = ({ shadowRoot: root }) =>
  textOf(root.getElementById(root.activeElement.getAttribute('aria-describedby')));
const prose = (set) => [...set.querySelectorAll('p')].filter(isShown).map((p) => p.textContent);

describe('a set in steps', () => {
  it('shows one puzzle at a time, with the prose that leads up to it', async () => {
    const set = await mountSet({}, '<p>One</p>', FIRST, `<p>Two</p><div>${SECOND}</div><p>Bye</p>`);
    expect([prose(set), shownPuzzles(set), offers(set, 'Previous')]).to.eql([['One'], [0], false]);
    await expect(set).to.be.accessible();
    await push(set, 'Next');
    expect([prose(set), shownPuzzles(set)]).to.eql([['Two'], [1]]);
    await push(set, 'Next');
    expect([prose(set), shownPuzzles(set)]).to.eql([['Bye'], []]);
    await push(set, 'Previous', 'Step 1');
    expect(shownPuzzles(set)).to.eql([0]);
  });

  it('takes the keyboard to the new step', async () => {
    const set = await mountSet({}, FIRST, SECOND);
    button(set, 'Next').focus();
    await press('Enter');
    expect(focused(set)).to.equal('Step 2 of 2');
    await press('Tab Enter');
    expect(scores(set)).to.eql([0, 100]);
  });

  it('says the progress with each step that it turns to, and nothing over a puzzle’s verdict', async () => {
    const set = await mountSet({}, FIRST, SECOND);
    await click(choice(puzzlesOf(set)[0], 'A'));
    expect(await spoken(set)).to.equal('');
    await push(set, 'Next');
    expect([focused(set), description(set), await spoken(set)]).to.eql([
      'Step 2 of 2',
      'Solved 1 of 2 Score: 100 of 200',
      '',
    ]);
    await click(choice(puzzlesOf(set)[1], 'A'));
    expect(await spoken(set)).to.equal('All solved!');
    await push(set, 'Results', 'Start again', 'Erase my progress');
    expect([focused(set), description(set)]).to.eql([
      'Step 1 of 2',
      'Solved 0 of 2 Score: 0 of 200',
    ]);
  });

  it('has one primary button at a time', async () => {
    const set = await mountSet({}, ORDER, FIRST);
    const [order] = puzzlesOf(set);
    const primaries = () =>
      [set, order]
        .flatMap((each) => all(each, '.primary'))
        .filter(isShown)
        .map(labelOf);
    expect(primaries()).to.eql(['Check']);
    await push(order, '8', '49', '129', 'Check');
    expect(primaries()).to.eql(['Try again']);
    await push(order, 'Try again', '49', '129', '8', 'Check');
    expect(primaries()).to.eql(['Next']);
    await push(set, 'Next', 'Results');
    expect(primaries()).to.eql(['Look again']);
  });

  it('counts any mix of puzzles, by attempts and hints', async () => {
    const set = await mountSet({}, FIRST, L_GAME, EMPIRES, ORDER);
    await push(puzzlesOf(set)[0], 'Hint');
    await answer(set, 0, 'B', 'A');
    await answer(set, 1, 'A', 'B');
    await answer(set, 2, 'a1');
    expect(set.state).to.eql({ count: 4, solved: 3, score: 185, maxScore: 400 });
    expect(progress(set)).to.equal('Solved 3 of 4 Score: 185 of 400');
    expect(stops(set)).to.eql([
      'Step 1, solved',
      'Step 2, solved',
      'Step 3, solved',
      'Step 4',
      'Results',
    ]);
  });

  it('reviews what cost points, and leads back to the mistake', async () => {
    const set = await mountSet({}, FIRST, SECOND, THIRD);
    await answer(set, 0, 'A');
    await answer(set, 1, 'B', 'A');
    await push(set, 'Step 3');
    await push(puzzlesOf(set)[2], 'Hint');
    await push(set, 'Results');
    expect(partText(set, 'results')).to.equal(
      `Solved 2 of 3 Score: 150 of 300. ${SCORING} Puzzle 2. Wrong answers: B (70). Look again Puzzle 3. Not solved yet. 1 hint. Look again`,
    );
    await expect(set).to.be.accessible();
    await push(set, 'Look again');
    expect([shownPuzzles(set), scores(set)]).to.eql([[1], [100, 50, 0]]);
    expect(choice(puzzlesOf(set)[1], 'B').getAttribute('aria-pressed')).to.equal('true');
  });

  it('asks before it starts again', async () => {
    const set = await mountSet({}, FIRST, SECOND);
    await answer(set, 0, 'A');
    await push(set, 'Results', 'Start again');
    expect(scores(set)).to.eql([100, 0]);
    expect(focused(set)).to.equal('Cancel');
    await expect(set).to.be.accessible();
    await press('Escape');
    expect([focused(set), buttonLabels(set).includes('Cancel')]).to.eql(['Start again', false]);
    await push(set, 'Start again', 'Cancel');
    expect(scores(set)).to.eql([100, 0]);
    await push(set, 'Start again', 'Erase my progress');
    expect([scores(set), shownPuzzles(set), partText(puzzlesOf(set)[0], 'feedback')]).to.eql([
      [0, 0],
      [0],
      null,
    ]);
  });

  it('sets the score against its pass mark', async () => {
    const set = await mountSet({ 'pass-mark': 70 }, FIRST, SECOND);
    await answer(set, 0, 'A');
    await push(set, 'Results');
    expect(partText(set, 'results')).to.contain('You have 50%, and the pass mark is 70%.');
  });

  it('starts its closing game again too', async () => {
    const set = await mountSet({}, FIRST, '<l-game-board computer="none"></l-game-board>');
    const board = set.querySelector('l-game-board');
    board.play('c1 d1 d2 d3');
    set.reset();
    expect(board.state.moves).to.eql([]);
  });

  it('leads back to the mistake in a puzzle without choices', async () => {
    const set = await mountSet({}, ORDER, EMPIRES);
    await answer(set, 0, '8 49 129', '49 129 8');
    await answer(set, 1, 'c1', 'a1');
    await push(set, 'Results');
    for (const again of all(set, '[part="results"] button')) again.click();
    await change(set, { view: 'list' });
    const [order, cards] = puzzlesOf(set);
    expect([partText(order, 'status'), selectedCells(cards)]).to.eql([
      'Your answer: 8, 49, 129',
      'c1',
    ]);
    for (const puzzle of [order, cards])
      expect(partText(puzzle, 'feedback')).to.match(/^Not this one/);
  });

  it('scrolls to the mistake, past the prose that leads up to it', async () => {
    const set = await mountSet({}, '<p style="height: 3000px">Long</p>', FIRST);
    await answer(set, 0, 'B');
    await push(set, 'Results', 'Look again');
    expect(puzzlesOf(set)[0].getBoundingClientRect().top).to.be.within(-1, innerHeight - 100);
  });

  it('does not praise a right answer that an old save did not keep', async () => {
    const set = await mountSet({}, EMPIRES);
    set.load(await (await fetch('/test/fixtures/set-save-1.json')).text());
    await change(set, { view: 'list' });
    expect(partText(puzzlesOf(set)[0], 'feedback')).to.match(
      /^You solved this. Here is one right answer./,
    );
  });

  it('neither counts a broken puzzle nor marks it solved', async () => {
    const set = await mountSet({}, stronger('1 1'), FIRST);
    expect([set.state.count, stops(set)]).to.eql([1, ['Step 1', 'Step 2', 'Results']]);
  });

  it('speaks Russian, as do its puzzles', async () => {
    const set = await mountSet({ lang: 'ru' }, FIRST);
    expect(partText(puzzlesOf(set)[0], 'prompt')).to.equal('Какое число сильнее?');
    await answer(set, 0, 'A');
    await push(set, 'Итоги');
    expect(partText(set, 'results')).to.equal(
      'Всё решено! Баллы: 100 из 100. Без ошибок и без подсказок.',
    );
    await expect(set).to.be.accessible();
  });
});

describe('a set as a list', () => {
  it('shows everything, with results once there is an answer', async () => {
    const set = await mountSet({ view: 'list' }, '<p>One</p>', FIRST, SECOND, '<p>Bye</p>');
    expect([prose(set), shownPuzzles(set), stops(set), partText(set, 'results')]).to.eql([
      ['One', 'Bye'],
      [0, 1],
      [],
      null,
    ]);
    await click(choice(puzzlesOf(set)[1], 'A'));
    expect(partText(set, 'results')).to.equal(
      `Solved 1 of 2 Score: 100 of 200. ${SCORING} Puzzle 1. Not solved yet. Look again`,
    );
    await expect(set).to.be.accessible();
    await change(set, { view: 'steps' });
    expect([shownPuzzles(set), scores(set)]).to.eql([[0], [0, 100]]);
  });

  it('leaves its puzzles usable when its own option is wrong', async () => {
    const set = await mountSet({ view: 'grid' }, FIRST, SECOND);
    expect([set.error.message, shownPuzzles(set)]).to.eql([
      'view: “grid” is not one of steps, list',
      [0, 1],
    ]);
  });
});

describe('completing a set', () => {
  it('is announced once, on the last right answer, and again only after a restart', async () => {
    const set = await mountSet({}, FIRST, ORDER);
    await answer(set, 1, '8 49 129', '49 129 8');
    expect(takeEvents(set)).to.eql([]);
    await answer(set, 0, 'A', 'B', 'A');
    await answer(set, 1, '49 129 8');
    await push(set, 'Results');
    set.load(set.save());
    await change(set, { view: 'list' });
    expect(takeEvents(set)).to.eql([['set-complete', { score: 150, maxScore: 200 }]]);
    set.reset();
    await answer(set, 0, 'A');
    await answer(set, 1, '49 129 8');
    expect(takeEvents(set)).to.eql([['set-complete', { score: 200, maxScore: 200 }]]);
  });
});
