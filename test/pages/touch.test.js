import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { borrowBrowser, centreOf, fingerOn, PHONE, scriptTag } from '../support/pages.js';

describe('the L-game board on a phone', () => {
  let browser;
  before(async () => (browser = await borrowBrowser()));
  afterEach(() => browser.closePages());
  after(() => browser.close());

  async function openBoard() {
    const page = await browser.open(
      `${scriptTag('l-game')}<l-game-board computer="none"></l-game-board>
      <div style="height: 3000px"></div>`,
      { ...PHONE, reducedMotion: 'no-preference' },
    );
    const touch = await fingerOn(page);
    const pointAt = (name) => centreOf(page.getByRole('gridcell', { name: `${name},` }));
    const slide = async (cells, options) =>
      touch(await Promise.all(cells.split(' ').map(pointAt)), options);
    return {
      page,
      slide,
      tap: async (cells) => {
        for (const name of cells.split(' ')) await slide(name);
      },
      skipDisc: () => page.getByRole('button', { name: 'Skip disc' }).tap(),
      outcome: () =>
        page.evaluate(() => ({
          moves: document.querySelector('l-game-board').state.moves,
          scrolled: window.scrollY,
        })),
    };
  }

  it('fits the screen, with cells and buttons big enough for a finger', async () => {
    const { page } = await openBoard();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    const sides = await page
      .locator('[part="cell"], [part="button"]')
      .evaluateAll((all) => all.map((each) => Math.min(each.offsetWidth, each.offsetHeight)));
    assert.equal(sides.length, 19);
    assert.ok(Math.min(...sides) >= 44, String(sides));
  });

  it('takes a move by taps, counting each once', async () => {
    const { tap, outcome } = await openBoard();
    await tap('d1 d2 d3 c3 a1 b1');
    assert.deepEqual(await outcome(), { moves: ['d1 d2 c3 d3 a1-b1'], scrolled: 0 });
  });

  it('lets a finger drag the L and then a disc, without scrolling', async () => {
    const { slide, outcome } = await openBoard();
    await slide('c3 c2 d3');
    await slide('d4 d3 a2');
    assert.deepEqual(await outcome(), { moves: ['c1 d1 d2 d3 d4-a2'], scrolled: 0 });
  });

  it('lets a finger that rests on a free cell trace the L, without scrolling', async () => {
    const { slide, skipDisc, outcome } = await openBoard();
    await slide('d3 d2 d1 c1', { restMs: 200 });
    await skipDisc();
    assert.deepEqual(await outcome(), { moves: ['c1 d1 d2 d3'], scrolled: 0 });
  });

  for (const cells of ['d3 d2 d1 c1', 'd1 d2 d3 c3']) {
    it(`places the L by a quick upright tracing of ${cells}`, async () => {
      const { page, slide, skipDisc, outcome } = await openBoard();
      await page.evaluate(() => window.scrollTo(0, 20));
      await slide(cells);
      await skipDisc();
      const { moves, scrolled } = await outcome();
      assert.deepEqual([moves[0].split(' ').sort(), scrolled], [cells.split(' ').sort(), 20]);
    });
  }

  it('scrolls the box that it stands in, when a stroke that began like a tracing runs off the board', async () => {
    const page = await browser.open(
      `${scriptTag('l-game')}<main style="height: 600px; overflow: auto"><div style="height: 150px"></div>
      <l-game-board computer="none"></l-game-board><div style="height: 3000px"></div></main>`,
      PHONE,
    );
    const start = await centreOf(page.getByRole('gridcell', { name: 'd3,' }));
    await (
      await fingerOn(page)
    )([start, { x: start.x, y: start.y - 320 }]);
    assert.ok((await page.locator('main').evaluate(({ scrollTop }) => scrollTop)) >= 300);
    assert.match(await page.locator('[part="status"]').innerText(), /^Red to move\./);
  });

  for (const [start, cells] of [
    ['a cell where the L fits', 'd3 d2 d1'],
    ['any other free cell', 'a4 a3 a2'],
    ['the opponent’s L', 'b4 b3 b2'],
  ]) {
    it(`scrolls on a quick swipe from ${start}, and starts no move`, async () => {
      const { page, slide } = await openBoard();
      await slide(cells);
      await page.waitForFunction(() => window.scrollY > 50);
      assert.match(await page.locator('[part="status"]').innerText(), /^Red to move\./);
    });
  }
});
