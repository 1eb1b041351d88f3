import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { borrowBrowser, centreOf, fingerOn, PHONE, scriptTag } from '../../support/pages.js';

let browser;
before(async () => (browser = await borrowBrowser()));
afterEach(() => browser.closePages());
after(() => browser.close());

const SPACER = '<div style="height:900px"></div>';
const board = (attributes) => `<empires-board seed="1" ${attributes}></empires-board>`;

const painted = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });

async function open(body, options) {
  const page = await browser.open(scriptTag('empires') + body, options);
  await page.locator('canvas').waitFor();
  await painted(page);
  return page;
}

/** Every column and row that has a label, by the place of its middle on the screen. */
const rulersOf = (page) =>
  page.locator('.rulers span').evaluateAll((labels) =>
    Object.fromEntries(
      labels.map((label) => {
        const { x, y, width, height } = label.getBoundingClientRect();
        return [label.textContent, label.matches('.row') ? y + height / 2 : x + width / 2];
      }),
    ),
  );

async function pointAt(page, column, row) {
  const rulers = await rulersOf(page);
  return { x: rulers[column], y: rulers[row] };
}

const assertNear = (actual, expected) =>
  assert.ok(
    Math.hypot(actual.x - expected.x, actual.y - expected.y) < 3,
    JSON.stringify({ actual, expected }),
  );

/** Two fingers side by side, which go from one midpoint and spread to another, and lift in turn. */
async function pinch(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const fingers = (part) => {
    const along = (key) => from[key] + (to[key] - from[key]) * part;
    return [-1, 1].map((side, id) => ({
      id,
      x: along('x') + (side * along('spread')) / 2,
      y: along('y'),
    }));
  };
  await send('touchStart', fingers(0).slice(0, 1));
  await send('touchStart', fingers(0));
  for (let step = 1; step <= 4; step++) await send('touchMove', fingers(step / 4));
  await send('touchEnd', fingers(1).slice(1));
  await send('touchEnd', []);
  await painted(page);
}

const scrollOf = (page) => page.evaluate(() => scrollY);
const statusOf = (page) => page.locator('[part=status]').innerText();

describe('two fingers on a map', () => {
  for (const [where, style] of [
    ['on a phone', ''],
    ['under a transform', 'transform:scale(.8)'],
  ]) {
    it(`zoom about their midpoint and carry it along, ${where}`, async () => {
      const page = await open(board(`size="30x20" style="${style}"`) + SPACER, PHONE);
      const width = async () => {
        const { n, p } = await rulersOf(page);
        return p - n;
      };
      const [start, before] = [await pointAt(page, 'n', 10), await width()];
      const end = { x: start.x + 20, y: start.y - 25 };
      await pinch(page, { ...start, spread: 60 }, { ...end, spread: 180 });
      assertNear(await pointAt(page, 'n', 10), end);
      assert.equal(((await width()) / before).toFixed(1), '3.0');
      assert.deepEqual(await page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);
    });
  }

  it('never tap, even if they stay still', async () => {
    const page = await open(board('size="13x13"'), {
      ...PHONE,
      viewport: { width: 420, height: 740 },
    });
    const [spot, before] = [await pointAt(page, 'g', 7), await statusOf(page)];
    await pinch(page, { ...spot, spread: 60 }, { ...spot, spread: 60 });
    assert.equal(await statusOf(page), before);
    await page.touchscreen.tap(spot.x, spot.y);
    assert.match(await statusOf(page), /g7, /);
  });
});

describe('one finger on a map', () => {
  async function swipeUp(page) {
    const middle = await centreOf(page.locator('canvas'));
    const touch = await fingerOn(page);
    await touch([
      { ...middle, y: middle.y + 80 },
      { ...middle, y: middle.y - 80 },
    ]);
    await painted(page);
  }

  it('scrolls the page while the whole map is in view', async () => {
    const page = await open(board('size="30x20"') + SPACER, PHONE);
    await swipeUp(page);
    assert.ok((await scrollOf(page)) > 0);
  });

  it('pans a zoomed map to its edge, and from there scrolls the page', async () => {
    const page = await open(board('size="30x20"') + SPACER, PHONE);
    await page.getByRole('button', { name: 'Zoom in' }).tap();
    assert.equal((await rulersOf(page))[20], undefined);
    await swipeUp(page);
    assert.deepEqual([20 in (await rulersOf(page)), await scrollOf(page)], [true, 0]);
    await swipeUp(page);
    assert.ok((await scrollOf(page)) > 0);
  });
});

it('a wheel zooms a map about the pointer with Ctrl, and otherwise scrolls the page', async () => {
  const page = await open(board('size="30x20"') + SPACER);
  const spot = await pointAt(page, 'h', 6);
  await page.mouse.move(spot.x, spot.y);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await page.getByRole('button', { name: 'Zoom out' }).waitFor();
  assertNear(await pointAt(page, 'h', 6), spot);
  assert.equal(await scrollOf(page), 0);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => scrollY > 0);
});

it('a puzzle’s map shows its keys once it has the focus', async () => {
  const page = await open(
    `<empires-puzzle layout="9${' 1'.repeat(12)}" order="a1 m1"></empires-puzzle>`,
  );
  const keys = () => page.locator('.map kbd:visible').allInnerTexts();
  assert.deepEqual(await keys(), []);
  await page.keyboard.press('Tab');
  assert.deepEqual(await keys(), ['+', '−', 'Enter', 'N', 'H']);
});

describe('the colours of a map', () => {
  /** a1 can take b1 from its owner, who also holds c1. A third empire is far away. */
  const row = (first) => `${first}${' 1'.repeat(37)}`;
  const layout = [row('9 1 2'), ...Array(28).fill(row('1 1 1')), row('1 1 3')].join(' / ');
  const TABLE = board(`layout="${layout}" order="c1 a1 c30" moves="b1" computer="none"`);

  /** The colour of a cell, at some part of its width from its middle towards its top right corner. */
  async function colourOf(page, column, row, offset = 0.3) {
    const rulers = await rulersOf(page);
    const shift = offset * (rulers.b - rulers.a);
    return page.locator('canvas').evaluate(
      (canvas, [x, y]) => {
        const { left, top } = canvas.getBoundingClientRect();
        return canvas
          .getContext('2d')
          .getImageData(x - left, y - top, 1, 1)
          .data.join();
      },
      [rulers[column] + shift, rulers[row] - shift],
    );
  }

  it('show whose a takeable cell is', async () => {
    const page = await open(TABLE);
    const owners = await colourOf(page, 'c', 1, 0.38);
    assert.equal(await colourOf(page, 'b', 1, 0.38), owners);
    assert.notEqual(await colourOf(page, 'd', 1, 0.38), owners);
    assert.equal(await colourOf(page, 'b', 1, 0.19), '255,255,255,255');
  });

  it('pick out the cells that are shown, until the next tap', async () => {
    const page = await browser.open(scriptTag('empires') + SPACER);
    await page.evaluate((markup) => {
      // The surface is private, but it registers with its host.
      const { prototype } = customElements.get('empires-board');
      const { addController } = prototype;
      prototype.addController = function (controller) {
        if (controller.show && controller.render) window.surface = controller;
        addController.call(this, controller);
      };
      document.body.insertAdjacentHTML('beforeend', markup);
    }, TABLE);
    await page.locator('.rulers span').first().waitFor();
    await painted(page);
    const plain = await colourOf(page, 'e', 5);
    await page.evaluate(() => window.surface.show([27 * 40 + 4, 29 * 40 + 2]));
    await painted(page);
    assert.equal(await colourOf(page, 'e', 28), plain);
    assert.notEqual(await colourOf(page, 'f', 28), plain);
    const spot = await pointAt(page, 'h', 28);
    await page.mouse.click(spot.x, spot.y);
    await painted(page);
    assert.equal(await colourOf(page, 'f', 28), plain);
  });
});

describe('the map, the status and the move fit on one screen', () => {
  for (const [width, height] of [
    [360, 640],
    [1366, 657],
  ]) {
    for (const prose of [16, 24]) {
      it(`of ${width} by ${height}, beside prose of ${prose} px`, async () => {
        const page = await open(
          `<div style="font:${prose}px sans-serif">${board('size="30x20" people="a1"')}</div>`,
          { viewport: { width, height } },
        );
        await page.getByRole('button', { name: 'Take all' }).click();
        const map = await page.locator('[part=board]').boundingBox();
        const move = await page.getByRole('button', { name: 'Confirm' }).boundingBox();
        const used = Math.max(map.y + map.height, move.y + move.height) - map.y;
        assert.ok(used <= height, `${used} px`);
      });
    }
  }
});
