import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { borrowBrowser, scriptTag } from '../../support/pages.js';
import { markupOf } from '../hosts/specimens.js';

let browser, page;
before(async () => {
  browser = await borrowBrowser();
  page = await browser.open(scriptTag());
  await page.clock.install({ time: 0 });
});
after(async () => {
  await page.context().close();
  await browser.close();
});

const MOVING = [
  ['computers at the L-game', 'l-game-board', { computer: 'all', level: 'perfect' }],
  ['computers at cards', 'empires-board', { computer: 'all', level: 'easy' }],
  ['a live map', 'empires-board', { computer: 'all', size: '30x20', level: 'easy' }],
  ['a map with a person on it', 'empires-board', { people: 't20', size: '30x20', level: 'easy' }],
  [
    'a replay that the page has started',
    'l-game-board',
    { mode: 'replay', moves: 'd1 d2 c3 d3 a1-c1, b2 c2 b3 b4 d4-c4' },
  ],
];

for (const controls of ['on', 'off']) {
  describe(`with controls="${controls}", the keyboard pauses and resumes`, () => {
    for (const [name, tag, options] of MOVING) {
      it(name, async () => {
        await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3_600_000);
        await page.evaluate(
          (markup) => {
            document.body.innerHTML = markup;
            window.board.resume();
          },
          markupOf({ id: 'board', tag, options: { ...options, seed: 7, controls } }),
        );
        const index = () => page.evaluate(() => window.board.state.index);

        await page.getByRole('button', { name: 'Pause' }).press('Enter');
        await page.clock.runFor(10_000);
        assert.equal(await index(), 0);
        await page.keyboard.press('Enter');
        await page.clock.resume();
        await page.waitForFunction(() => window.board.state.index > 0);
        await page.evaluate(() => window.board.remove());
      });
    }
  });
}
