import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readHandIns } from 'boardlets/class';
import { PHONE, scriptTag } from '../../support/pages.js';
import { playL, SAFE_OPENING } from '../articles/support.js';
import {
  answer,
  assertAccessible,
  BUNDLES,
  button,
  downloadOf,
  handIn,
  lesson,
  LOADER,
} from './support.js';
import {
  nextPupil,
  press,
  says,
  scoreOf,
  signIn,
  stronger,
  TRAPS,
  usePages,
  WORDS,
} from './support.js';

const pages = usePages();
const pupilOf = (code) => readHandIns(code).pupils[0];

for (const [how, scripts] of Object.entries({ 'the loader': LOADER, 'the bundles': BUNDLES })) {
  it(`with ${how}, a pupil gives a name, works, and gets a code and a file`, async () => {
    const page = await pages.open(scripts + lesson(TRAPS + WORDS), PHONE);
    await press(page, 'Start');
    await says(page, 'Please type your name first.');
    assert.equal(await page.locator('[part=choice]').first().isVisible(), false);
    await assertAccessible(page);
    await signIn(page, 'Zoë');
    await press(page, 'Hint');
    await press(page, 'A: 83');
    await press(page, 'B: 47');
    await press(page, 'Step 4');
    await page.locator('[part=field]').fill('Потому что 7 > 3');
    await press(page, 'Hand in');
    await says(page, '2 questions are not finished.');
    await assertAccessible(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    const code = await page.getByLabel('Your code', { exact: true }).inputValue();
    const { name, score, questions } = pupilOf(code);
    assert.deepEqual(
      [name, score, questions[3].attempts[0].answer],
      ['Zoë', 35, ['Потому что 7 > 3']],
    );
    assert.deepEqual(questions[0].attempts, [
      { correct: false, hints: 1, answer: ['A'], misconceptions: ['larger'] },
      { correct: true, hints: 1, answer: ['B'], misconceptions: [] },
    ]);
    const file = await downloadOf(page, 'Save as a file');
    assert.deepEqual(
      [file.name, pupilOf(file.text).code, await handIn(page)],
      ['Zoë - Test.txt', code, code],
    );
  });
}

describe('on a shared laptop', () => {
  const GAME =
    '<l-game-board computer="none" persist="game"></l-game-board><l-game-board computer="none"></l-game-board>';
  const moves = (page) =>
    page.$$eval('l-game-board', (boards) => boards.map(({ state }) => state.index));

  it('each pupil has their own answers and games, after a reload too', async () => {
    const page = await pages.open(BUNDLES + lesson(TRAPS + GAME, 'hand-in view="list"'));
    await signIn(page, 'Ann');
    await answer(page, [['A', 'B']]);
    for (const board of await page.locator('l-game-board').all()) await playL(board, SAFE_OPENING);
    await nextPupil(page);
    await says(page, 'The work of Ann is saved in this browser');
    await signIn(page, 'Ben');
    assert.deepEqual(
      [await scoreOf(page), await moves(page), await page.locator('[part=feedback]').count()],
      [0, [0, 0], 0],
    );
    await answer(page, [['B'], ['B']]);
    await page.reload();
    await page.getByRole('button', { name: 'Pupil: Ben.' }).waitFor();
    assert.deepEqual([await scoreOf(page), await moves(page)], [200, [0, 0]]);
    await nextPupil(page);
    await page.getByLabel('Your name').fill(' ann ');
    await press(page, 'Start');
    await press(page, 'Yes, carry on');
    assert.deepEqual([await scoreOf(page), await moves(page)], [50, [1, 0]]);
  });

  it('a namesake is asked for another name', async () => {
    const page = await pages.open(BUNDLES + lesson());
    await signIn(page, 'Ann');
    await answer(page, [['B']]);
    await nextPupil(page);
    await page.getByLabel('Your name').fill('Ann');
    await press(page, 'Start');
    await press(page, 'No, I am someone else');
    await says(page, 'Add your surname');
    await signIn(page, 'Ann B');
    assert.equal(await scoreOf(page), 0);
  });

  it('a corrected name keeps its work, and its code never replaces one made under another', async () => {
    const page = await pages.open(BUNDLES + lesson());
    await signIn(page, 'Eve');
    await answer(page, [['B']]);
    const first = await handIn(page);
    await page.getByRole('button', { name: 'Pupil: Eve.' }).press('Enter');
    await signIn(page, 'Finn');
    const { pupils } = readHandIns(first + (await handIn(page)));
    assert.deepEqual(
      pupils.map(({ name, score }) => [name, score]),
      [
        ['Eve', 100],
        ['Finn', 100],
      ],
    );
    await page.getByRole('button', { name: 'Pupil: Finn.' }).press('Enter');
    await press(page, 'I am not Finn');
    await signIn(page, 'Gus');
    assert.equal(await scoreOf(page), 0);
  });

  it('a pupil who comes back with a slip in their name finds their work by correcting it', async () => {
    const page = await pages.open(BUNDLES + lesson());
    await signIn(page, 'Eve');
    await answer(page, [['B']]);
    await nextPupil(page);
    await signIn(page, 'Eev');
    await page.getByRole('button', { name: 'Pupil: Eev.' }).press('Enter');
    await page.getByLabel('Your name').fill('Eve');
    await press(page, 'Save the name');
    await press(page, 'Yes, carry on');
    assert.equal(await scoreOf(page), 100);
  });

  it('a second tab follows Next pupil', async () => {
    const page = await pages.open(BUNDLES + lesson());
    await signIn(page, 'Ann');
    const [other] = await Promise.all([
      page.waitForEvent('popup'),
      page.evaluate(() => void open(location.href)),
    ]);
    await nextPupil(other);
    await signIn(other, 'Ben');
    await answer(other, [['B']]);
    await page.getByRole('button', { name: 'Pupil: Ben.' }).waitFor();
    await says(page, 'Score: 100 of 300');
  });

  it('the first pupil keeps what was done before the lesson had hand-in', async () => {
    const page = await pages.open(BUNDLES + lesson(TRAPS, 'persist="lesson"'));
    await answer(page, [['B']]);
    await page.locator('puzzle-set').evaluate((set) => set.setAttribute('hand-in', ''));
    await signIn(page, 'Ann');
    assert.equal(await scoreOf(page), 100);
  });

  it('nobody’s work is lost between pupils while storage is full', async () => {
    const page = await pages.open(
      `<script>Storage.prototype.setItem = () => { throw Error() }</script>${BUNDLES}${lesson()}`,
    );
    await signIn(page, 'Ann');
    await answer(page, [['B']]);
    await says(page, 'Progress is not being saved');
    await nextPupil(page);
    await signIn(page, 'Ben');
    await nextPupil(page);
    await page.getByLabel('Your name').fill('Ann');
    await press(page, 'Start');
    await press(page, 'Yes, carry on');
    assert.equal(await scoreOf(page), 100);
  });

  it('the teacher can erase every name and answer', async () => {
    const page = await pages.open(
      BUNDLES + lesson(WORDS, 'hand-in persist="lesson" answer-key="teacher"'),
    );
    for (const name of ['Ann', 'Ben']) {
      await signIn(page, name);
      await answer(page, [[`Secret of ${name}`]]);
      await nextPupil(page);
    }
    const stored = () => page.evaluate(() => Object.values(localStorage).join());
    assert.match(await stored(), /Secret of Ben/);
    assert.equal(await button(page, 'Erase the pupils').count(), 0);
    await page.goto(`${page.url()}?answer-key`);
    await press(page, 'Erase the pupils');
    await press(page, 'Erase their work');
    assert.doesNotMatch(await stored(), /Ann|Ben|Secret/);
  });
});

describe('handIn(name)', () => {
  it('makes a pupil of each name, and says what is wrong with a bad one', async () => {
    const page = await pages.open(BUNDLES + lesson());
    await answer(page, [['B']]);
    const codes = [await handIn(page, 'Ann'), await handIn(page, 'Ben')];
    await answer(page, [[], ['B']]);
    const { pupils } = readHandIns([...codes, await handIn(page, 'Ann')].join());
    assert.deepEqual(
      pupils.map(({ name, score }) => [name, score]),
      [
        ['Ann', 200],
        ['Ben', 100],
      ],
    );
    await assert.rejects(handIn(page, ' '), /handIn: a name is needed/);
    await assert.rejects(handIn(page, 'n'.repeat(61)), /at most 60 letters/);
  });

  it('names the script that is missing', async () => {
    const page = await pages.open(scriptTag() + lesson());
    await says(page, 'hand-in: this needs the script classroom.min.js on the page too');
  });

  const ten = (markup) => [...Array(10).keys()].map(markup).join('');
  const BIG = '3H 8C 5S 9D 4D / 6S 2H 7H 4C 3D / 2D KD AH 5D 6D / 8H 10C 9S 7S KS';
  for (const [name, puzzles] of Object.entries({
    'choices in every subject': ten((seed) => {
      const tag = ['digit-strength', 'empires', 'l-game'][seed % 3];
      return `<${tag}-puzzle seed="${seed}" edition="2" difficulty="easy"></${tag}-puzzle>`;
    }),
    'hard orders of its own': ten(
      () => '<digit-strength-puzzle task="order" difficulty="hard"></digit-strength-puzzle>',
    ),
    'totals to build': ten(
      (seed) =>
        `<digit-strength-puzzle task="build" seed="${seed}" difficulty="hard"></digit-strength-puzzle>`,
    ),
    'cards to take': ten(() => `<empires-puzzle layout="${BIG}"></empires-puzzle>`),
    'traps and a sentence':
      ['123 38', '99 199', '70 43', '83 47', '1 2', '3 4', '5 6', '7 8', '8 9']
        .map(stronger)
        .join('') + WORDS,
  })) {
    it(`stays under 400 characters with ten questions, four mistakes and a long name: ${name}`, async () => {
      const page = await pages.open(BUNDLES + lesson(puzzles));
      const code = await page.locator('puzzle-set').evaluate((set) => {
        [...set.children].forEach((puzzle, index) => {
          const { choices, solution, position, game } = puzzle.progress.question;
          const label = (correct) => choices.find((choice) => choice.correct === correct)?.label;
          const slip = () =>
            label(false) ??
            game?.takeable().join(' ') ??
            position.numbers.toSorted((a, b) => b - a).join(' ');
          if (index < 4) puzzle.answer(slip());
          puzzle.answer(
            label(true) ?? solution ?? 'Сначала сравнивают последние цифры, а 7 больше, чем 3.',
          );
        });
        return set.handIn('Александра Константинова');
      });
      assert.ok(code.length < 400, `${code.length} characters`);
      const { score, questions } = pupilOf(code);
      assert.equal(score, await scoreOf(page));
      assert.ok(questions.flatMap(({ attempts }) => attempts).length >= 13);
    });
  }

  it('offers no QR code that a camera could not read', async () => {
    const page = await pages.open(BUNDLES + lesson(WORDS));
    await signIn(page, 'Ann');
    await answer(page, [['word '.repeat(400)]]);
    await press(page, 'Hand in');
    await says(page, 'too long for a camera');
    assert.equal(await page.getByRole('img').count(), 0);
  });
});

it('an event names the misconception, and only where there is one', async () => {
  const page = await pages.open(scriptTag() + lesson(TRAPS + stronger('35 26 17 8'), ''));
  await page.evaluate(() => {
    window.heard = [];
    addEventListener('puzzle-answer', ({ detail }) =>
      window.heard.push('misconception' in detail && detail.misconception),
    );
  });
  await answer(page, [['A', 'B'], ['A'], ['A'], ['B']]);
  assert.deepEqual(await page.evaluate(() => window.heard), [
    'larger',
    false,
    'missing-digit',
    'trailing-zeros',
    false,
  ]);
});

describe('the loader fetches the classroom', () => {
  const fetched = (page) =>
    page.evaluate(() =>
      [...document.scripts].flatMap(({ src }) => /(paper|classroom)\.js/.exec(src)?.[1] ?? []),
    );

  it('never for a lone puzzle or a plain board', async () => {
    const page = await pages.open(`${LOADER}${stronger('83 47')}<l-game-board></l-game-board>`);
    await press(page, 'A: 83');
    await says(page, 'Larger is not stronger');
    await button(page, 'Rotate').waitFor();
    assert.deepEqual(await fetched(page), []);
  });

  it('for a plain lesson only after a mistake', async () => {
    const page = await pages.open(LOADER + lesson(TRAPS, 'view="list"'));
    await press(page, 'B: 47');
    await says(page, 'Score: 100');
    assert.deepEqual(await fetched(page), ['paper']);
    await press(page, 'A: 99');
    await button(page, 'Practise my mistakes').waitFor();
    assert.equal(
      await button(page, 'A: 99 Not this one.').evaluate((each) => each.matches(':focus')),
      true,
    );
  });
});
