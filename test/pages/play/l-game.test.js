// The L-game on the screens that readers have, beside small and large prose.
import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { LOSING, PUZZLE, WINNING, DRAWING } from '../../support/l-game-samples.js';
import { borrowBrowser, scriptTag } from '../../support/pages.js';
import { assertOnScreen, LAPTOP, scrollTo, SMALL_PHONE } from '../../support/screens.js';

const CHOICES = [LOSING, WINNING, DRAWING].map(
  (move) => `<puzzle-choice move="${move}"></puzzle-choice>`,
);
const puzzle = (lang) =>
  `<l-game-puzzle lang="${lang}" position="${PUZZLE}">${CHOICES.join('')}</l-game-puzzle>`;

let browser;
before(async () => (browser = await borrowBrowser()));
afterEach(() => browser.closePages());
after(() => browser.close());

async function open(markup, device, size) {
  const style = `<style>body { margin: 0 16px 100vh; font: ${size}px sans-serif } body > * { margin: 0 }</style>`;
  const page = await browser.open(scriptTag() + style + markup, device);
  await page.locator('[part=board]').waitFor();
  return page;
}

for (const [lang, why] of [
  ['en', 'Show why'],
  ['ru', 'Почему?'],
]) {
  for (const size of [16, 24]) {
    describe(`the L-game in ${lang}, beside ${size} px prose`, () => {
      it('keeps the board and the one row of a move’s buttons on a phone', async () => {
        const page = await open(`<l-game-board lang="${lang}"></l-game-board>`, SMALL_PHONE, size);
        for (const name of ['c1', 'c2', 'c3', 'd3'])
          await page.locator(`[part=cell][aria-label^="${name},"]`).tap();
        const [first, primary] = [page.locator('.strip .button').first(), page.locator('.primary')];
        await assertOnScreen(page, page.locator('[part=board]'), primary);
        assert.equal((await primary.boundingBox()).y, (await first.boundingBox()).y);
      });

      it('shows why on a phone, with the whole board beside its words', async () => {
        const page = await open(puzzle(lang), SMALL_PHONE, size);
        await page.locator('[part=choice]').first().tap();
        const button = page.getByRole('button', { name: why });
        await scrollTo(button, 'center');
        await button.press('Enter');
        const status = page.locator('[part=status]');
        await status.waitFor();
        const board = page.locator('[part=board]').first();
        await assertOnScreen(page, board, status, page.locator('.primary'));
      });

      it('shows a puzzle’s board and choices together on a laptop', async () => {
        const page = await open(puzzle(lang), LAPTOP, size);
        await assertOnScreen(page, page.locator('[part=board]'), page.locator('[part=choices]'));
      });
    });
  }
}
