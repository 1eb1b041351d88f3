import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ALL, assertWorks, each, layoutOf, MAP_B1, pointOf, settle } from './specimens.js';
import { specimens, textOf } from './specimens.js';
import { useBrowser, usePage } from './support.js';

const browser = useBrowser();
const boxed = (width, body = ALL) => `<main style="width: ${width}px">${body}</main>`;

async function showThen(body, change) {
  const page = await browser.mount(body);
  await page.evaluate(change);
  await settle(page);
  return page;
}

function itIsLaidOutAs(plain, host) {
  each('is laid out as on a plain page, and works', async (specimen) => {
    const [layout, expected] = await Promise.all(
      [host, plain].map(({ page }) => layoutOf(page, specimen.id)),
    );
    assert.deepEqual(layout, expected);
    await assertWorks(host.page, specimen);
  });
}

describe('in a box 280 px wide', () => {
  const plain = usePage(() => browser.mount(boxed(280)));

  each('stays inside it', async ({ id }) => {
    const widths = await plain.page.evaluate((id) => {
      const widget = document.getElementById(id);
      const parts = [widget, ...widget.shadowRoot.querySelectorAll('.frame')];
      return [...new Set(parts.map(({ scrollWidth }) => scrollWidth))];
    }, id);
    assert.deepEqual(widths, [280]);
  });

  for (const [history, body, change] of [
    [
      'began in a closed <details>',
      `<details>${boxed(280)}</details>`,
      () => (document.querySelector('details').open = true),
    ],
    [
      'began in a hidden tab',
      `<section hidden>${boxed(280)}</section>`,
      () => (document.querySelector('section').hidden = false),
    ],
    ['was wider', boxed(900), () => (document.querySelector('main').style.width = '280px')],
  ]) {
    describe(`that ${history}`, () => {
      const host = usePage(() => showThen(body, change));
      it('the map is painted at its new size', async () => {
        const size = await host.page
          .locator('canvas')
          .evaluate(({ width, height }) => [width, height]);
        assert.deepEqual(size, [256, 256]);
      });
      itIsLaidOutAs(plain, host);
    });
  }
});

describe('on a right-to-left page with a 10 px root font and loud text styles', () => {
  const css = `html { font-size: 10px; direction: rtl }
    main { font-weight: 900; font-style: italic; line-height: 3; letter-spacing: 4px;
      word-spacing: 1em; text-align: center; text-indent: 3em; text-transform: uppercase;
      white-space: pre; word-break: break-all }`;
  itIsLaidOutAs(
    usePage(() => browser.mount(boxed(700))),
    usePage(() => browser.mount(`<style>${css}</style><div dir="rtl">${boxed(700)}</div>`)),
  );
});

describe('in a box that scrolls', () => {
  it('no widget makes the page itself longer', async () => {
    const page = await browser.mount(`<div style="height: 200px; overflow: auto">${ALL}</div>`);
    const spare = await page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
    assert.equal(spare, 0);
    await page.close();
  });
});

for (const scale of [0.5, 1.5]) {
  describe(`on a slide scaled by ${scale}`, () => {
    const css = `main { transform: translate(40px, 30px) scale(${scale}); transform-origin: 0 0 }`;
    const host = usePage(() => browser.mount(`<style>${css}</style>${boxed(800)}`));
    each('is hit where the pointer is', (specimen) => assertWorks(host.page, specimen));
  });
}

describe('when a scaled page shifts under a pressed pointer', () => {
  const host = usePage(() => browser.mount(`<style>main { scale: 0.8 }</style>${boxed(700)}`));
  const shift = (margin) =>
    host.page.evaluate((margin) => (document.body.style.marginLeft = margin), margin);
  const moveTo = async (id, press) => {
    const { x, y } = await pointOf(host.page, id, press);
    await host.page.mouse.move(x, y);
  };

  it('the L is traced through the cells that the pointer crosses', async () => {
    const { page } = host;
    const [{ id, presses, result }] = specimens('l-board');
    await moveTo(id, presses[0]);
    await page.mouse.down();
    await moveTo(id, presses[1]);
    await shift('200px');
    for (const press of presses.slice(2, 4)) await moveTo(id, press);
    await page.mouse.up();
    await assertWorks(page, { id, presses: presses.slice(4), result });
  });

  it('the map takes the cell that was pressed', async () => {
    const { page } = host;
    await moveTo('map', MAP_B1);
    await page.mouse.down();
    await shift('100px');
    await page.mouse.up();
    assert.equal(await textOf(page, 'map', '[part=status] strong'), 'Total 16, strength 0.61.');
  });
});
