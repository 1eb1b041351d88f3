import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { borrowBrowser, scriptTag } from '../support/pages.js';

describe('the look of the L-game board', () => {
  let browser;
  before(async () => (browser = await borrowBrowser()));
  afterEach(() => browser.closePages());
  after(() => browser.close());

  const open = (css, options) =>
    browser.open(
      `${scriptTag('l-game')}<style>${css}</style><l-game-board computer="none"></l-game-board>`,
      options,
    );
  const styleOf = (page, part, property) =>
    page
      .locator(`[part~="${part}"]`)
      .first()
      .evaluate((element, name) => getComputedStyle(element)[name], property);

  for (const [reducedMotion, expected] of [
    ['no-preference', ['disc', 'piece red']],
    ['reduce', []],
  ]) {
    it(`animates ${expected.length} pieces when reduced motion is “${reducedMotion}”`, async () => {
      const page = await open('', { reducedMotion });
      const moving = await page.locator('l-game-board').evaluate(async (board) => {
        // A transition needs a first style to start from.
        board.getBoundingClientRect();
        board.play('d1 d2 c3 d3 d4-a4');
        await board.updateComplete;
        return board.shadowRoot.getAnimations().map(({ effect }) => effect.target.part.value);
      });
      assert.deepEqual(moving.sort(), expected);
    });
  }

  it('follows the page’s font and its dark scheme', async () => {
    const css = 'html { color-scheme: light dark; font-family: monospace }';
    const page = await open(css, { colorScheme: 'dark' });
    assert.equal(await styleOf(page, 'button', 'fontFamily'), 'monospace');
    assert.equal(await styleOf(page, 'button', 'color'), 'rgb(255, 255, 255)');
  });

  it('is themed through properties and parts', async () => {
    const page = await open(`
      body { --boardlets-red: rgb(1, 2, 3); --boardlets-disc: rgb(4, 5, 6) }
      body { --boardlets-board-size: 200px }
      ::part(blue) { fill: rgb(7, 8, 9) }`);
    assert.equal(await styleOf(page, 'red', 'fill'), 'rgb(1, 2, 3)');
    assert.equal(await styleOf(page, 'disc', 'fill'), 'rgb(4, 5, 6)');
    assert.equal(await styleOf(page, 'blue', 'fill'), 'rgb(7, 8, 9)');
    assert.equal(await styleOf(page, 'board', 'width'), '200px');
  });
});
