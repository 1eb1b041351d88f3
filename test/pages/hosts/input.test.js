import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fingerOn, PHONE } from '../../support/pages.js';
import { ALL, assertWorks, drawingOf, each, markupOf, pointOf, settle } from './specimens.js';
import { specimens, textOf } from './specimens.js';
import { useBrowser, usePage } from './support.js';

const browser = useBrowser();
const SPACER = '<div style="height: 1500px"></div>';
const scrollOf = (page) => page.evaluate(() => scrollY);

describe('in a slide show that takes every key it hears', () => {
  const deck = `<script>
    heard = [];
    document.addEventListener('keydown', (event) => {
      heard.push(event.key);
      event.preventDefault();
    });
  </script>`;
  const host = usePage(() => browser.show(deck + ALL));
  const ARROWS = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];

  async function heardFrom(selector, keys) {
    const { page } = host;
    await page.locator(selector).first().focus();
    for (const key of [...keys, 'F8']) await page.keyboard.press(key);
    return page.evaluate(() => window.heard.splice(0));
  }

  each(
    'keeps its arrows, and passes on other keys',
    async ({ id }) => assert.deepEqual(await heardFrom(`#${id} [tabindex="0"]`, ARROWS), ['F8']),
    specimens('l-board', 'l-puzzle', 'cards', 'map', 'cards-puzzle', 'explorer', 'chart'),
  );

  each(
    'keeps all that is typed in its fields',
    async ({ id }) => assert.deepEqual(await heardFrom(`#${id} input`, ARROWS), []),
    specimens('explorer', 'chart'),
  );

  each(
    'keeps the keys that press a button, and leaves the arrows there to the slides',
    async ({ id }) => {
      const steady = `#${id} :is([part=choice], button:has-text("Hint"))`;
      const heard = await heardFrom(steady, ['Space', 'Enter', 'ArrowRight']);
      assert.deepEqual(heard, ['ArrowRight', 'F8']);
    },
    specimens('l-board', 'l-puzzle', 'cards', 'map', 'cards-puzzle', 'strength-puzzle', 'set'),
  );
});

/** A spot where nothing can be dragged. */
const idleSpotOf = ({ id, presses }) =>
  id === 'l-board' ? { selector: '[data-cell="12"]' } : presses[0];

describe('under a wheel', () => {
  const host = usePage(() => browser.mount(SPACER + ALL + SPACER));
  each('lets the page scroll', async (specimen) => {
    const { page } = host;
    const { x, y } = await pointOf(page, specimen.id, specimen.presses[0]);
    const start = await scrollOf(page);
    await settle(page);
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, 100);
    await page.waitForFunction((start) => scrollY === start + 100, start);
  });
});

/** Touches go to the picture on screen, which on a busy machine lags behind a script's scrolling. */
async function presented(page) {
  await settle(page);
  await page.screenshot({ type: 'jpeg', quality: 0 });
}

describe('on a phone', () => {
  const host = usePage(() => browser.mount(SPACER + ALL + SPACER, PHONE));

  each('lets a swipe scroll the page, and takes it for nothing else', async (specimen) => {
    const { page } = host;
    const point = await pointOf(page, specimen.id, idleSpotOf(specimen));
    await presented(page);
    const [drawn, start] = [await drawingOf(page, specimen.id), await scrollOf(page)];
    await page.evaluate(() => {
      window.hasStopped = false;
      addEventListener('scrollend', () => (window.hasStopped = true), { once: true });
    });
    const touch = await fingerOn(page);
    await touch([point, { x: point.x, y: point.y - 120 }]);
    await page.waitForFunction(() => window.hasStopped);
    assert.ok((await scrollOf(page)) > start + 50);
    assert.equal(await drawingOf(page, specimen.id), drawn);
  });

  each('works by taps', async (specimen) => {
    const tap = async ({ x, y }) => {
      await presented(host.page);
      await host.page.touchscreen.tap(x, y);
    };
    await assertWorks(host.page, specimen, { tap });
  });
});

describe('a large map on a phone', () => {
  it('closes in at a tap, pans under a finger, and takes the cell that is then tapped', async () => {
    const page = await browser.mount(
      `<empires-board id="map" size="30x30" seed="1"></empires-board>${SPACER}`,
      PHONE,
    );
    const touch = await fingerOn(page);
    const picked = () => textOf(page, 'map', '[part=status] p + p');
    const spot = await pointOf(page, 'map', { selector: 'canvas', x: 15.5 / 30, y: 15.5 / 30 });
    const middle = await pointOf(page, 'map', { selector: 'canvas' });
    await touch([spot]);
    assert.equal(await picked(), null);
    await touch([middle]);
    assert.match(await picked(), /^p16,/);
    // Two cells of 34 px each way.
    await touch([middle, { x: middle.x - 68, y: middle.y - 68 }]);
    await touch([middle]);
    assert.match(await picked(), /^r18,/);
    assert.equal(await scrollOf(page), 0);
  });
});

describe('among other widgets, while the reader types elsewhere', () => {
  const host = usePage(() =>
    browser.show(`<input autofocus>${SPACER}${ALL}<script>
      taken = [];
      addEventListener('focusin', ({ target }) => target.id && taken.push(target.id));
      addEventListener('scroll', () => taken.push('scroll'));
    </script>`),
  );
  const calls = {
    'l-board': ['play', 'd1 d2 c3 d3'],
    cards: ['play', 'b1'],
    map: ['play', 'b1'],
    'l-puzzle': ['answer', 'B'],
    'cards-puzzle': ['answer', 'B'],
    'strength-puzzle': ['answer', 'B'],
  };

  each(
    'takes neither focus nor scroll as it changes, breaks and starts again',
    async (specimen) => {
      const { page } = host;
      await page.locator('body > input').focus();
      const state = await page.evaluate(
        async ([id, markup, [method, argument]]) => {
          const widget = document.getElementById(id);
          for (const change of [
            () => widget[method](argument),
            () => widget.querySelector('digit-strength-puzzle')?.answer('B'),
            () => widget.reset(),
            () => Object.assign(widget, { view: '?', hints: '?' }),
            () => (widget.outerHTML = markup),
          ]) {
            change();
            await new Promise(requestAnimationFrame);
          }
          return [document.activeElement.localName, scrollY, window.taken];
        },
        [specimen.id, markupOf(specimen), calls[specimen.id] ?? ['reset']],
      );
      assert.deepEqual(state, ['input', 0, []]);
    },
  );
});
