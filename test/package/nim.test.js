// examples/nim, built as its README says against the packed package, and then used.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  button,
  downloaded,
  exported,
  field,
  make,
  markup,
  press,
  section,
  settled,
} from '../support/builder.js';
import { install, project, run } from '../support/npm.js';
import { borrowBrowser } from '../support/pages.js';

let root, nim, browser, page;

before(async () => {
  root = mkdtempSync(join(tmpdir(), 'boardlets-nim-'));
  nim = join(root, 'examples/nim');
  const isSource = (path) =>
    !['node_modules', 'dist', 'package-lock.json'].includes(basename(path));
  cpSync(join(project, 'examples/nim'), nim, { recursive: true, filter: isSource });
  run(project, 'npm', 'pack', '--ignore-scripts', '--pack-destination', root);
  install(nim);
  run(nim, 'npm', 'run', 'build');
  browser = await borrowBrowser();
  page = await browser.visit('about:blank', { reducedMotion: 'reduce' });
  page.setDefaultTimeout(30_000);
});
after(async () => {
  await browser?.close();
  rmSync(root, { recursive: true, force: true });
});

const visit = (file) => page.goto(pathToFileURL(join(nim, file)).href);
const stateOf = (tag) => page.locator(tag).evaluate(({ state }) => state);

async function show(body, lang = 'en') {
  const scripts = readFileSync(join(nim, 'index.html'), 'utf8')
    .match(/<script.*<\/script>/g)
    .join('');
  writeFileSync(
    join(nim, 'test.html'),
    `<!doctype html><html lang="${lang}"><meta charset="utf-8">${scripts}${body}`,
  );
  await visit('test.html');
}

/** Worked out here, and not by the package. */
const winningLabel = ({ heaps, choices }) =>
  choices
    .filter(({ move }) => {
      const left = heaps
        .split(' ')
        .map((size, heap) => size - ('abcdef'[heap] === move[0] ? move[1] : 0));
      return left.reduce((sum, size) => sum ^ size) === 0;
    })
    .map(({ label }) => label)
    .join();

describe('Nim, a package of its own', () => {
  it('type-checks against the packed typings', () => void run(nim, 'npm', 'run', 'typecheck'));

  it('is played against the computer, with events, undo and a stored game', async () => {
    await show('<nim-board heaps="2 3" persist="nim"></nim-board>');
    await button(page, 'Take 1 from heap b').press('Enter');
    await page.waitForFunction(() => document.querySelector('nim-board').state.index === 2);
    assert.equal(await page.locator('.stick:focus').count(), 1);
    await page.reload();
    assert.deepEqual((await stateOf('nim-board')).moves, ['b1', 'a1']);
    const saved = await page.locator('nim-board').evaluate((board) => board.save());
    await button(page, 'Undo').click();
    assert.equal((await stateOf('nim-board')).heaps, '2 3');
    await page.locator('nim-board').evaluate((board, text) => {
      board.load(text);
      board.addEventListener('game-over', ({ detail }) => (window.ending = detail));
    }, saved);
    await button(page, 'Take 1 from heap b').click();
    await page.waitForFunction(() => document.querySelector('nim-board').state.index === 4);
    await button(page, 'Take 1 from heap b').click();
    assert.deepEqual(await page.evaluate(() => window.ending), {
      reason: 'last-stick',
      winners: ['first'],
    });
  });

  it('speaks both of its languages, in the kit’s buttons and in errors too', async () => {
    await show('<nim-puzzle seed="1"></nim-puzzle><nim-board moves="a1, z9"></nim-board>', 'ru');
    assert.equal(await page.locator('[part=prompt]').innerText(), 'Какой ход выигрывает?');
    await button(page, 'Подсказка').waitFor();
    assert.match(await page.locator('[part=error]').innerText(), /moves: #2: «z9» — здесь не ход/);
    assert.equal(await stateOf('nim-board'), null);
  });

  it('generates puzzles that have exactly one winning choice', async () => {
    const found = await page.evaluate(() =>
      ['easy', 'medium', 'hard'].flatMap((difficulty) =>
        [...Array(30).keys()].map((seed) => {
          const puzzle = Object.assign(document.createElement('nim-puzzle'), { seed, difficulty });
          const right = [...'ABC'].filter(
            (label) => (puzzle.reset(), puzzle.answer(label), puzzle.state.solved),
          );
          return [puzzle.state, right.join()];
        }),
      ),
    );
    for (const [state, right] of found)
      assert.deepEqual([right.length, right], [1, winningLabel(state)]);
  });

  it('refuses a puzzle that has no right answer', async () => {
    await show('<nim-puzzle heaps="1 1"></nim-puzzle>');
    assert.match(await page.locator('[part=error]').innerText(), /has no right answer/);
  });

  it('is scored in a set beside our puzzles, and resumes', async () => {
    await visit('index.html');
    await page.locator('digit-strength-puzzle [part=choice]').last().click();
    await button(page.locator('nim-puzzle'), 'Hint').click();
    const label = winningLabel(await stateOf('nim-puzzle'));
    await page.locator(`nim-puzzle [aria-label^="${label}:"]`).click();
    const totals = { count: 2, solved: 2, score: 170, maxScore: 200 };
    assert.deepEqual(await stateOf('puzzle-set'), totals);
    const saved = await page.locator('puzzle-set').evaluate((set) => set.save());
    await page.reload();
    await page.locator('puzzle-set [part=progress]').waitFor();
    await page.locator('digit-strength-puzzle [part=prompt]').waitFor();
    await page.locator('puzzle-set').evaluate((set, text) => set.load(text), saved);
    assert.deepEqual(await stateOf('puzzle-set'), totals);
    assert.match(await page.locator('nim-puzzle [part=feedback]').innerText(), /^Right!/);
  });

  it('has its own messages listed for rewording, and can be in another of our languages', async () => {
    await visit('builder.html');
    await make(page, 'Nim puzzle');
    await page.getByRole('combobox', { name: 'Language', exact: true }).selectOption('de');
    await press(page.locator('.wording summary'));
    await page.locator('[data-key=nim-ask] textarea').fill('Welcher Zug gewinnt?');
    await page.locator('.shown').getByText('Welcher Zug gewinnt?').waitFor();
    await button(page.locator('.shown'), 'Tipp').waitFor();
    assert.equal(await page.locator('[data-key=kind-nim-puzzle], [data-key=l-to]').count(), 0);
  });

  it('is edited in a builder page that loads it, and exported', async () => {
    await visit('builder.html');
    await make(page, 'Nim puzzle');
    const [position, choices] = [section(page, 'Position'), section(page, 'Choices').first()];
    while (await button(choices, 'Remove').count()) await press(button(choices, 'Remove').first());
    await field(position, 'Heaps').fill('1 3');
    await button(choices, 'Add a choice').click();
    await press(button(position, 'Take 2 from heap b'));
    await press(button(position, 'Take 1 from heap a'));
    await settled(page);
    assert.match(
      await choices.locator('.verdict').first().innerText(),
      /Right\. The heaps hold 1, 1/,
    );
    await field(choices, 'Feedback').first().fill('Two singles.');
    await page.reload();
    assert.deepEqual(await markup(page), [
      '<nim-puzzle heaps="1 3" lang="en">',
      '<puzzle-choice move="b2" feedback="Two singles."></puzzle-choice>',
      '<puzzle-choice move="a1"></puzzle-choice>',
      '</nim-puzzle>',
    ]);
    assert.match(await exported(page, 'Snippet'), /src="nim\.min\.js".*>Solve this Nim puzzle\.</s);

    writeFileSync(
      join(root, 'alone.html'),
      await downloaded(page, 'HTML file', 'Download the file'),
    );
    await visit('../../alone.html');
    await page.locator('[part=choice]').first().click();
    await page.getByText('Two singles.').waitFor();
  });

  it('logged no error', () => assert.deepEqual(page.problems, []));
});
