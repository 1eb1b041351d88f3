import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { projectUrl, scriptTag } from '../../support/pages.js';
import { playL, SAFE_OPENING, stateOf, takeCards, TRAP } from '../articles/support.js';
import {
  answer,
  assertAccessible,
  BUNDLES,
  button,
  CARDS,
  cell,
  lesson,
  LOADER,
  press,
  says,
} from './support.js';
import { scoreOf, signIn, stronger, TRAPS, usePages } from './support.js';

const pages = usePages();
const HD = { viewport: { width: 1920, height: 1080 } };
const XGA = { viewport: { width: 1024, height: 768 } };

const settled = (page) =>
  page.evaluate(async () => {
    for (let frames = 3; frames > 0; frames--) await new Promise(requestAnimationFrame);
  });

async function present(page) {
  await press(page, 'Present');
  await page.locator('dialog[open]').waitFor();
  await settled(page);
}

async function click(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await settled(page);
}

/** The slide's text height as a share of the screen's, if all of it is in view. */
const legibility = (page) =>
  page.locator('.slide').evaluate((slide) => {
    const [own, view] = [slide, slide.parentElement].map((each) => each.getBoundingClientRect());
    const fits = own.bottom <= view.bottom + 1 && slide.scrollWidth <= slide.offsetWidth + 1;
    return fits ? (16 * own.width) / slide.offsetWidth / innerHeight : 0;
  });

describe('a board', () => {
  for (const [tag, attributes, share] of [
    ['empires-board', 'seed="7"', 0.45],
    ['l-game-board', '', 0.38],
  ]) {
    it(`<${tag}> fills a projector, and goes back into its page`, async () => {
      const page = await pages.open(
        `${LOADER}<div style="transform: scale(.9); overflow: hidden"><${tag} present ${attributes}></${tag}></div>`,
        HD,
      );
      await button(page, 'Present').waitFor();
      const before = await page.locator('[part=board]').boundingBox();
      await present(page);
      const { width, height } = await page.locator('[part=board]').boundingBox();
      assert.ok(width * height > share * 1920 * 1080, `${width} × ${height}`);
      assert.ok((await legibility(page)) > 1 / 36);
      await assertAccessible(page);
      await press(page, 'Exit');
      await page.locator('.present button:focus').waitFor();
      assert.equal((await page.locator('[part=board]').boundingBox()).width, before.width);
    });
  }

  it('takes moves by mouse where they are drawn', async () => {
    const page = await pages.open(
      `${BUNDLES}<empires-board present computer="none" layout="${CARDS}"></empires-board>`,
      HD,
    );
    await present(page);
    await page.mouse.move(5, 5);
    await cell(page, 'b1').click();
    await press(page, 'Confirm');
    assert.deepEqual((await stateOf(page.locator('empires-board'))).moves, ['b1']);
  });

  it('steps a replay with a clicker, whose keys do not reach the page', async () => {
    const page = await pages.open(
      `${BUNDLES}<l-game-board present mode="replay" moves="${TRAP}"></l-game-board>`,
    );
    await present(page);
    await page.evaluate(() =>
      document.addEventListener('keydown', ({ key }) => console.error(key)),
    );
    await click(page, 'PageDown', 'PageDown', 'ArrowRight', 'PageUp', 'F5', 'b', 'PageDown');
    assert.equal((await stateOf(page.locator('l-game-board'))).index, 2);
  });

  it('works without the script, and warns of it', async () => {
    const page = await pages.open(`${scriptTag()}<l-game-board present></l-game-board>`);
    await page.waitForFunction(() =>
      /present: .*classroom.min.js/.test(
        document.querySelector('l-game-board').warnings[0]?.message,
      ),
    );
    await button(page, 'Rotate').waitFor();
  });
});

describe('a class game', () => {
  async function start(markup, names, { asksTotal } = {}) {
    const page = await pages.open(BUNDLES + markup);
    await present(page);
    await press(page, 'Teams');
    for (const [side, name] of Object.entries(names))
      await page.getByLabel(side, { exact: true }).fill(name);
    if (asksTotal)
      await page.getByRole('checkbox', { name: /work out their total/ }).press('Space');
    await assertAccessible(page);
    await press(page, 'Play');
    return page;
  }
  const KINGS = `<empires-board present persist layout="${CARDS}"></empires-board>`;

  it('has named teams in place of the computer, and gives the page its words back', async () => {
    const page = await start('<l-game-board present lang="en-GB"></l-game-board>', {
      Red: '<b>Owls',
      Blue: 'Foxes',
    });
    const board = page.locator('l-game-board');
    await says(board, '<b>Owls to move');
    await playL(board, SAFE_OPENING);
    await says(board, 'Foxes to move');
    await press(page, 'Exit');
    await says(board, 'Blue to move');
    assert.equal(await board.getAttribute('lang'), 'en-GB');
  });

  it('makes a team work out its total before the board does', async () => {
    const page = await start(KINGS, { Diamonds: 'Owls', Spades: 'Foxes' }, { asksTotal: true });
    const board = page.locator('empires-board');
    await takeCards(board, 'b1 a2');
    await says(page, 'Owls: 19 + 10 + 4 =');
    await page.keyboard.type('32\n');
    await says(page, 'It is not 32.');
    assert.doesNotMatch(await board.evaluate(({ shadowRoot }) => shadowRoot.textContent), /33/);
    assert.deepEqual((await stateOf(board)).moves, []);
    await page.keyboard.type('33\n');
    await says(board, 'Foxes: choose the cards');
    assert.equal((await stateOf(board)).totals.diamonds, 33);
  });

  it('keeps the total out of a hint', async () => {
    const page = await start(KINGS, { Diamonds: 'Owls', Spades: 'Foxes' }, { asksTotal: true });
    await press(page, 'Hint');
    await says(page, /^Hint: (take everything|leave [a-d\d ]+)\.$/);
  });

  it('drops the sum if the team goes back to the cards, and shows it to one that is stuck', async () => {
    const page = await start(KINGS, { Diamonds: 'Owls', Spades: 'Foxes' }, { asksTotal: true });
    await takeCards(page, 'b1 a2');
    await says(page, '19 + 10 + 4 =');
    await cell(page, 'a2').press('Enter');
    assert.equal(await page.getByText('19 + 10 + 4 =').count(), 0);
    await press(page, 'Confirm');
    await press(page, 'Show the total');
    await page.locator('.total input:focus').press('Enter');
    assert.deepEqual((await stateOf(page.locator('empires-board'))).moves, ['b1']);
  });

  it('keeps its game and its teams through a reload', async () => {
    const page = await start(KINGS, { Diamonds: 'Owls', Spades: 'Foxes' });
    await takeCards(page, 'b1');
    await page.reload();
    await present(page);
    await says(page, 'Foxes: choose the cards');
  });
});

describe('a lesson', () => {
  it('is stepped with a clicker, which reveals only after the show of hands', async () => {
    const page = await pages.open(LOADER + lesson(TRAPS, 'present'));
    await present(page);
    await page.getByLabel('Hands for A').fill('16');
    await page.getByLabel('One more for A').click();
    await page.locator('.screen').focus();
    await click(page, '2', '2', '2', '2', 'Shift+Digit2');
    assert.equal(await page.locator('[part=feedback], .vote.right').count(), 0);
    await click(page, 'PageDown');
    await says(page, 'so 47 is stronger than 83');
    await says(
      page.locator('.moral'),
      'Right: 3 of 20 hands. Those who chose A may think: “The larger number is stronger”.',
    );
    await assertAccessible(page);
    await click(page, 'PageDown');
    await button(page, 'B: 199').waitFor();
    await click(page, 'PageUp', 'PageUp');
    await button(page, 'B: 47').waitFor();
    assert.equal(await page.getByLabel('Hands for A').inputValue(), '17');
  });

  it('shows nobody’s answers, and adds nothing to them', async () => {
    for (const attributes of ['present', 'present hand-in persist="lesson"']) {
      const page = await pages.open(BUNDLES + lesson(TRAPS, attributes));
      if (attributes.includes('hand-in')) await signIn(page, 'Ann');
      await answer(page, [['A', 'B']]);
      await page.evaluate(() =>
        ['puzzle-answer', 'set-complete'].map((type) =>
          addEventListener(type, () => console.error(type)),
        ),
      );
      await present(page);
      assert.equal(await page.locator('[part=feedback]').count(), 0);
      await click(page, ...Array(6).fill('PageDown'));
      await says(page, 'so 43 is stronger than 70');
      await press(page, 'Exit');
      await says(page, 'Solved 1 of 3');
      assert.equal(await scoreOf(page), 50);
    }
  });

  it('takes a box of prose and a puzzle apart, and puts it together again', async () => {
    const page = await pages.open(
      BUNDLES +
        lesson(
          `<div><p>${'Before. '.repeat(30)}</p>${stronger('83 47')}<p>After.</p></div>`,
          'present',
        ),
    );
    const seen = async () =>
      Promise.all(
        ['Before.', 'Which is stronger?', 'After.'].map((words) =>
          page.getByText(words).isVisible(),
        ),
      );
    await present(page);
    assert.deepEqual(await seen(), [true, false, false]);
    await click(page, 'PageDown');
    assert.deepEqual(await seen(), [false, true, false]);
    await press(page, 'Exit');
    assert.deepEqual(await seen(), [true, true, true]);
  });

  for (const [name, screen] of [
    ['en/digit-strength-1', XGA],
    ['en/digit-strength-2', HD],
    ['en/l-game-5', HD],
  ]) {
    it(`${name} has every slide whole and large at ${screen.viewport.width} px`, async () => {
      const page = await pages.visit(
        projectUrl(`examples/courses/${name}.html?answer-key`),
        screen,
      );
      await present(page);
      const count = Number((await page.locator('.deck .number').innerText()).split(' of ')[1]);
      for (let number = 1; number <= count; number++) {
        for (const least of [1 / 36, 1 / 40]) {
          const share = await legibility(page);
          assert.ok(
            share > least,
            `slide ${number} has text of 1/${Math.round(1 / share)} of the height`,
          );
          for (const reveal of await button(page, 'Reveal').all()) await reveal.press('Enter');
          await settled(page);
        }
        if (number < count)
          await page.locator('.lectern').getByRole('button', { name: 'Next' }).press('Enter');
        await settled(page);
      }
    });
  }
});
