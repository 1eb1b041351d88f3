import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { markupOf, pointOf, settle, specimens } from '../../pages/hosts/specimens.js';
import { useBrowser } from '../../pages/hosts/support.js';
import { fingerOn, projectUrl } from '../../support/pages.js';

const browser = useBrowser();
const TABLET = { viewport: { width: 1000, height: 800 }, hasTouch: true, isMobile: true };
const file = (name) => projectUrl(`node_modules/reveal.js/dist/${name}`);

/** A deck of three slides, open at the middle one, which holds the widget. */
async function openDeck(widget) {
  const page = await browser.show(
    `<link rel="stylesheet" href="${file('reveal.css')}"><script src="${file('reveal.js')}"></script>
    <div class="reveal"><div class="slides">
      <section>One</section><section>${widget}</section><section>Three</section>
    </div></div>`,
    TABLET,
  );
  await page.evaluate(async () => {
    await window.Reveal.initialize({ transition: 'none' });
    window.Reveal.slide(1);
  });
  await settle(page);
  return page;
}

const slideOf = (page) => page.evaluate(() => window.Reveal.getIndices().h);
const [board, explorer] = specimens('l-board', 'explorer').map(markupOf);
const cell = (page, index) => pointOf(page, 'l-board', { selector: `[data-cell="${index}"]` });

describe('in reveal.js', () => {
  it('a finger drags a piece and traces an L, and a swipe elsewhere turns the slide', async () => {
    const page = await openDeck(board);
    const touch = await fingerOn(page);
    const path = (...cells) => Promise.all(cells.map((index) => cell(page, index)));
    await touch(await path(10, 11, 7, 3));
    await touch(
      await path(0, 4, 8, 12).then(([disc, , , corner]) => [disc, { ...corner, x: corner.x + 1 }]),
    );
    assert.equal(
      await page.evaluate(() => document.querySelector('#l-board').state.moves.join()),
      'd1 d2 c3 d3 a1-a4',
    );
    const [piece, beside] = await path(5, 4);
    await touch([piece, beside]);
    assert.equal(await slideOf(page), 1);

    const words = await pointOf(page, 'l-board', { selector: '[part=status]' });
    await touch([words, { ...words, x: words.x - 150 }]);
    assert.equal(await slideOf(page), 2);
    await page.close();
  });

  it('a finger pans a map that is zoomed in, and swipes over one that is not', async () => {
    const page = await openDeck('<empires-board id="map" size="60x40" seed="1"></empires-board>');
    const touch = await fingerOn(page);
    async function swipe() {
      const middle = await pointOf(page, 'map', { selector: 'canvas' });
      await touch([middle, { ...middle, x: middle.x - 150 }]);
      return slideOf(page);
    }
    await page.locator('.pane').focus();
    await page.keyboard.press('+');
    assert.equal(await swipe(), 1);
    for (const key of '----') await page.keyboard.press(key);
    assert.equal(await swipe(), 2);
    await page.close();
  });

  it('keys on a board, on a button and in a field leave the slide alone', async () => {
    const page = await openDeck(board + explorer);
    async function press(selector, ...keys) {
      await page.locator(selector).first().focus();
      for (const key of keys) {
        await page.keyboard.press(key);
        assert.equal(await slideOf(page), 1, key);
      }
    }
    await press('#l-board [tabindex="0"]', 'ArrowRight', 'End', 'Space', 'Home', 'ArrowLeft');
    await press('#l-board [part=button]', 'Space');
    await press('#explorer input', 'End', 'n', 'Backspace', 'ArrowLeft', 'Space', 'Backspace');
    await page.locator('#l-board [part=button]').first().press('ArrowRight');
    assert.equal(await slideOf(page), 2);
    await page.close();
  });
});
