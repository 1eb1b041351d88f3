import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { PNG } from 'pngjs';
import { empiresAnswers, graded, lGameAnswers } from '../../support/answers.js';
import { lGamePosition, wrongFirstMoves } from '../../support/examples.js';
import { projectUrl } from '../../support/pages.js';
import { PUZZLE } from '../../support/l-game-samples.js';
import {
  assertAccessible,
  BUNDLES,
  button,
  lesson,
  LOADER,
  press,
  says,
  stronger,
  usePages,
  WORDS,
} from './support.js';

const pages = usePages();
const MARGIN = { top: '12mm', right: '12mm', bottom: '12mm', left: '12mm' };
const sheetsOf = async (page, format = 'A4') =>
  (await page.pdf({ format, margin: MARGIN })).toString('latin1').match(/\/Type \/Page\b/g).length;
const seen = (locator) => locator.filter({ visible: true }).allInnerTexts();
const six = (markup) => [1, 2, 3, 4, 5, 6].map(markup).join('');

async function printed(markup, scripts = BUNDLES) {
  const page = await pages.open(scripts + markup);
  await page.emulateMedia({ media: 'print' });
  await says(page, /^Puzzle 1\. \w/);
  await page.$$eval('*', (all) => Promise.all(all.map((each) => each.updateComplete)));
  return page;
}

describe('a sheet', () => {
  for (const [name, puzzles] of Object.entries({
    'digit strength': six(
      (seed) =>
        `<digit-strength-puzzle seed="${seed}" edition="2" task="${['stronger', 'order', 'build'][seed % 3]}"></digit-strength-puzzle>`,
    ),
    Kings: six((seed) => `<empires-puzzle seed="${seed}" edition="2"></empires-puzzle>`),
    'the L-game': six((seed) => `<l-game-puzzle seed="${seed}" edition="2"></l-game-puzzle>`),
  })) {
    it(`holds six questions on ${name}, on A4 and on Letter`, async () => {
      const page = await printed(`<h1>A lesson</h1>${lesson(puzzles, '')}`, LOADER);
      assert.deepEqual([await sheetsOf(page, 'A4'), await sheetsOf(page, 'Letter')], [1, 1]);
    });
  }

  for (const name of ['en/l-game', 'ru/l-game', 'en/digit-strength', 'ru/digit-strength']) {
    it(`holds each version of the check that ends the course ${name}`, async () => {
      const page = await pages.visit(projectUrl(`examples/courses/${name}-check.html?answer-key`));
      await page.locator('[part=tools] [aria-expanded]').press('Enter');
      await page.locator('boardlets-sheets > section').waitFor({ state: 'attached' });
      assert.deepEqual([await sheetsOf(page, 'A4'), await sheetsOf(page, 'Letter')], [3, 3]);
    });
  }

  it('says what to write, and once what the marks mean, even before a name is given', async () => {
    const cards = '<empires-puzzle layout="8D KH 3C JK KS"></empires-puzzle>';
    const page = await printed(
      lesson(
        `${stronger('83 47')}${cards}${cards}<l-game-puzzle position="${PUZZLE}"></l-game-puzzle>${WORDS}`,
      ),
    );
    assert.deepEqual(await seen(page.getByText(/^Puzzle \d/)), [
      'Puzzle 1. Circle one letter.',
      'Puzzle 2. Write the cells that you take, such as b2 c1, and your new total.',
      'Puzzle 3. Write the cells that you take, such as b2 c1, and your new total.',
      'Puzzle 4. Write the four new cells of your L. If you move a disc, add that move, such as a1-c1.',
      'Puzzle 5. Answer in your own words.',
    ]);
    for (const words of ['A double border marks each card', 'Red’s L is hatched'])
      assert.equal((await seen(page.getByText(words))).length, 1);
    assert.deepEqual(await seen(page.getByText('Your name')), []);
  });

  it('prints a table of cards with little ink', async () => {
    const page = await printed(
      lesson('<empires-puzzle seed="5" edition="2" difficulty="hard"></empires-puzzle>', ''),
    );
    const { data } = PNG.sync.read(await page.locator('[part=board]').screenshot());
    const ink =
      data.reduce((sum, level, at) => sum + (at % 4 === 1 ? 1 - level / 255 : 0), 0) /
      (data.length / 4);
    assert.ok(ink > 0.03 && ink < 0.2, `${Math.round(100 * ink)}% is ink`);
  });
});

describe('the key', () => {
  it('names its lesson, and gives the totals and every right answer', async () => {
    const layout = '3H 4C 5S 9D / 6S KD 10H 4D / 2D 4H AH KS';
    const page = await printed(
      `<h1>Sums</h1>${lesson(
        `<digit-strength-puzzle task="build" numbers="4 5 9 20"></digit-strength-puzzle>${stronger('83 47')}<empires-puzzle layout="${layout}"></empires-puzzle>${WORDS}`,
        'answer-key',
      )}`,
    );
    const [heading, summary, build, choice, cards, words] = await seen(page.locator('.key p'));
    assert.deepEqual(
      [heading, summary, build, choice, words],
      [
        'Answer key',
        'Sums · Test: 4 questions, 300 points.',
        'Puzzle 1: 4 + 5 + 20 = 29; or 9 + 20 = 29',
        'Puzzle 2: B – 47',
        'Puzzle 4: in the pupil’s own words',
      ],
    );
    const right = graded(empiresAnswers({ layout })).filter((each) => each.right);
    assert.ok(right.length > 1);
    const listed = cards.replace(/^.*?: | \(.*?\)/g, '').split('; or ');
    assert.deepEqual(listed.sort(), right.map(({ move }) => move).sort());
    assert.match(cards, new RegExp(`\\(19 [\\d +]+= ${right[0].total}\\)`));
  });

  for (const options of [
    { position: '..BB/.o.B/oR.B/.RRR', goal: 'win' },
    { position: 'oRR./.BR./.BR./.BBo', goal: 'survive' },
  ]) {
    it(`gives exactly the first moves that can ${options.goal} in the L-game`, async () => {
      const page = await printed(
        lesson(
          `<l-game-puzzle position="${options.position}" goal="${options.goal}"></l-game-puzzle>`,
          'answer-key',
        ),
      );
      const entries = (await seen(page.locator('.key p'))).at(-1).split('L to ').slice(1);
      const isListed = (move) => {
        const [, how, discs] =
          /, (with|but not with|whatever) (.*?)(; or )?$/.exec(
            entries.find((each) => each.startsWith(move.slice(0, 11))),
          ) ?? [];
        const isNamed = discs?.split(' / ').includes(move.slice(12) || 'no disc moved');
        return how === 'with' ? isNamed : how !== undefined && !isNamed;
      };
      const position = lGamePosition({ options });
      const moves = lGameAnswers(position).map(({ move }) => move);
      assert.deepEqual(
        moves.filter((move) => !isListed(move)),
        wrongFirstMoves(position, options),
      );
    });
  }
});

describe('lettered versions', () => {
  const PUZZLES = `<p>Some prose.</p>${stronger('83 47')}
    <digit-strength-puzzle seed="4" edition="2"></digit-strength-puzzle>
    <digit-strength-puzzle difficulty="easy" task="order"></digit-strength-puzzle>`;
  const MARKUP = `<h1>Not for paper</h1>${lesson(PUZZLES, 'persist="frozen" answer-key="teacher"')}`;

  async function teachersCopy(count) {
    const page = await pages.open(LOADER + MARKUP);
    await page.goto(`${page.url()}?answer-key`);
    await press(page, 'Worksheets');
    await page.getByLabel('Versions').fill(`${count}`);
    await says(
      page,
      new RegExp(
        `to ${count > 26 ? 'A' : ''}${String.fromCharCode(65 + ((count - 1) % 26))} are ready`,
      ),
    );
    return page;
  }
  const numbersOf = (page) =>
    page.$$eval('boardlets-sheets puzzle-set', (sets) =>
      sets.map((set) =>
        [...set.querySelectorAll('digit-strength-puzzle')].map(({ state }) =>
          state.numbers.join(' '),
        ),
      ),
    );

  it('differ only in the generated questions, and are the same in every release', async () => {
    const page = await teachersCopy(28);
    const versions = await numbersOf(page);
    assert.deepEqual(
      [0, 1, 2].map((index) => new Set(versions.map((each) => each[index])).size),
      [1, 28, 28],
    );
    assert.equal(
      versions[0][1],
      await page
        .locator('digit-strength-puzzle')
        .nth(1)
        .evaluate(({ state }) => state.numbers.join(' ')),
    );
    assert.deepEqual(
      [...versions.slice(0, 3), versions[27]],
      JSON.parse(readFileSync('test/fixtures/worksheet-versions.json', 'utf8')),
    );
  });

  it('take the page’s place on paper, with one key after them', async () => {
    const page = await teachersCopy(3);
    await assertAccessible(page);
    const versions = await numbersOf(page);
    assert.deepEqual([await sheetsOf(page), await sheetsOf(page, 'Letter')], [4, 4]);
    await page.emulateMedia({ media: 'print' });
    assert.deepEqual(
      await seen(page.locator('h1').or(page.getByText('Some prose.'))),
      Array(3).fill('Some prose.'),
    );
    const strongestFirst = (numbers) =>
      numbers
        .split(' ')
        .sort((a, b) => ([...a].reverse().join('') < [...b].reverse().join('') ? 1 : -1));
    const linesOf = ([, seeded, own], index) => {
      const [best] = strongestFirst(seeded);
      return [
        `Version ${'ABC'[index]}`,
        `Puzzle 2: ${'ABC'[seeded.split(' ').indexOf(best)]} – ${best}`,
        `Puzzle 3: ${strongestFirst(own).join(', ')}`,
      ];
    };
    assert.deepEqual(await seen(page.locator('boardlets-sheets > section :is(h2, h3, p)')), [
      'Answer key',
      'Not for paper · Test: 3 questions, 300 points.',
      'In every version',
      'Puzzle 1: B – 47',
      ...versions.flatMap(linesOf),
    ]);
  });

  it('can leave out the prose and the key, and give the page back when closed', async () => {
    const page = await teachersCopy(2);
    for (const name of ['Print the lesson’s text too', 'Print the key last'])
      await page.getByLabel(name).press('Space');
    await says(page, 'are ready');
    assert.deepEqual(
      [
        await page.locator('boardlets-sheets p', { hasText: 'Some prose.' }).count(),
        await sheetsOf(page),
      ],
      [0, 2],
    );
    await page.getByLabel('Versions').fill('0');
    await says(page, 'Type a number of versions from 1 to 702.');
    await press(page, 'Close');
    assert.deepEqual(
      [
        await page.locator('boardlets-sheets').count(),
        await page.evaluate(() => document.adoptedStyleSheets.length),
      ],
      [0, 0],
    );
  });

  it('and their key are not in a pupil’s copy', async () => {
    const page = await pages.open(BUNDLES + MARKUP);
    await button(page, 'A: 83').waitFor();
    assert.equal(
      await button(page, 'Worksheets')
        .or(button(page, 'Present'))
        .or(page.getByText('Answer key'))
        .count(),
      0,
    );
  });
});
