import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { createGame } from 'boardlets/engine/empires';
import { borrowBrowser, scriptTag } from '../../support/pages.js';
import { assertOnScreen, LAPTOP, scrollTo, SMALL_PHONE } from '../../support/screens.js';

/** Two rounds in which everyone takes all that they can. */
const game = createGame({ seed: 4 });
const MIDGAME = `seed="4" moves="${[...game.players, ...game.players].map(() => game.play(game.takeable().join(' ')))}"`;

let browser;
before(async () => (browser = await borrowBrowser()));
afterEach(() => browser.closePages());
after(() => browser.close());

async function open(markup, device, css = '') {
  const style = `<style>body { margin: 0 16px; font-family: sans-serif; ${css} } body > * { margin: 0 }</style>`;
  const page = await browser.open(scriptTag('empires') + style + markup, device);
  await page.locator('[part=board]').waitFor();
  return page;
}

const button = (page, name) => page.getByRole('button', { name, exact: true });
const cell = (page, name) => page.locator(`[part=cell][aria-label^="${name},"]`);

describe('Kings on a small phone', () => {
  for (const [lang, hint] of [
    ['en', 'Hint'],
    ['ru', 'Подсказка'],
  ]) {
    it(`fits the screen, and keeps its status and buttons still, in ${lang}`, async () => {
      const page = await open(
        `<empires-board ${MIDGAME} people="all" lang="${lang}"></empires-board>`,
        SMALL_PHONE,
      );
      const fixed = [page.locator('[part=status]'), button(page, hint), page.locator('.primary')];
      const boxes = () => Promise.all(fixed.map((each) => each.boundingBox()));
      await assertOnScreen(page, page.locator('[part=board]'), ...fixed);
      const start = await boxes();
      await fixed[1].tap();
      await fixed[0].getByText(`${hint}:`).waitFor();
      assert.deepEqual(await boxes(), start, 'a hint');
      for (const name of ['i6', 'a1', 'b2', 'f1']) {
        await cell(page, name).tap();
        assert.deepEqual(await boxes(), start, name);
      }
      await page.locator('empires-board').evaluate((board) => board.play('a1 b2'));
      assert.deepEqual(await boxes(), start, 'the next turn');
    });
  }

  const LOW = `<div style="height: 700px"></div><empires-board seed="4" people="all" style="margin-bottom: 700px"></empires-board>`;

  it('brings a refusal into view, and stays put for a card that can be taken', async () => {
    const page = await open(LOW, SMALL_PHONE);
    await scrollTo(page.locator('[part=board]'), 'end');
    const scrolled = () => page.evaluate(() => scrollY);
    const start = await scrolled();
    await cell(page, 'b1').tap();
    assert.equal(await scrolled(), start);
    await cell(page, 'i6').tap();
    await assertOnScreen(page, page.locator('[part=status]', { hasText: 'Not allowed' }));
  });

  it('brings the treaty panel, its question and the signed treaty into view', async () => {
    const page = await open(LOW, SMALL_PHONE);
    await scrollTo(button(page, 'Treaty'), 'end');
    await button(page, 'Treaty').tap();
    await button(page, 'Propose').waitFor();
    await assertOnScreen(page, page.locator('[part=treaty]'));
    await page.getByRole('checkbox', { name: 'Clubs' }).tap();
    await button(page, 'Propose').tap();
    await assertOnScreen(page, button(page, 'Accept'));
    await scrollTo(button(page, 'Accept'), 'start');
    await button(page, 'Accept').press('Enter');
    const signed = page.locator('[part=status]', { hasText: 'Treaty signed' });
    await assertOnScreen(page, signed, page.locator('[part=board]'));
  });

  for (const difficulty of ['easy', 'medium', 'hard']) {
    it(`shows all of a generated ${difficulty} puzzle at once`, async () => {
      const page = await open(
        `<empires-puzzle seed="1" edition="2" goal="safe" difficulty="${difficulty}"></empires-puzzle>`,
        SMALL_PHONE,
      );
      await assertOnScreen(page, page.locator('[part=prompt]'), page.locator('[part=choices]'));
    });
  }
});

describe('Kings on a laptop', () => {
  for (const size of [16, 24]) {
    it(`shows a puzzle’s choices beside the table that previews them, at ${size} px`, async () => {
      const page = await open(
        '<empires-puzzle seed="1" edition="2" difficulty="hard"></empires-puzzle>',
        LAPTOP,
        `font-size: ${size}px`,
      );
      await page.locator('[part=choice]').last().hover();
      await page.locator('[part=cell][aria-label$=chosen]').first().waitFor();
      await assertOnScreen(page, page.locator('[part=board]'), page.locator('[part=choices]'));
    });

    it(`shows the table and every button beside ${size} px prose`, async () => {
      const page = await open(
        `<empires-board ${MIDGAME}></empires-board>`,
        LAPTOP,
        `font-size: ${size}px`,
      );
      const buttons = await page.locator('[part=button]').all();
      await assertOnScreen(page, page.locator('[part=board]'), ...buttons);
    });

    it(`shows the table and the move’s buttons in a narrow column of ${size} px prose`, async () => {
      const page = await open(
        `<empires-board ${MIDGAME}></empires-board>`,
        LAPTOP,
        `font-size: ${size}px; width: 640px`,
      );
      await assertOnScreen(page, page.locator('[part=board]'), button(page, 'Take all'));
    });
  }
});

describe('motion in Kings', () => {
  for (const [reducedMotion, expected] of [
    ['no-preference', ['peel', 'encircle']],
    ['reduce', []],
  ]) {
    it(`shows a capture and a win as the reader prefers: ${reducedMotion}`, async () => {
      const page = await open('<empires-board layout="KD 10C KH" people="all"></empires-board>', {
        ...LAPTOP,
        reducedMotion,
      });
      const seen = await page.locator('empires-board').evaluate(async (board) => {
        const names = new Set();
        for (const move of ['b1', 'pass', 'pass']) {
          board.play(move);
          await board.updateComplete;
          for (const { animationName } of board.shadowRoot.getAnimations())
            names.add(animationName);
        }
        return [...names];
      });
      assert.deepEqual(seen, expected);
    });
  }
});
