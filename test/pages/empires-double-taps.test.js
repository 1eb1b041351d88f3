import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { borrowBrowser, centreOf, PHONE, scriptTag } from '../support/pages.js';

describe('two quick taps on an Empires board', () => {
  let browser;
  before(async () => (browser = await borrowBrowser()));
  afterEach(() => browser.closePages());
  after(() => browser.close());

  async function openBoard(attributes) {
    const page = await browser.open(
      `${scriptTag('empires')}<empires-board ${attributes}></empires-board>`,
      PHONE,
    );
    const session = await page.context().newCDPSession(page);
    const button = (name) => page.getByRole('button', { name, exact: true });
    let clock = Date.now();

    /** Each touch carries its own time, so that a busy machine cannot part the two. */
    async function tap(locator, times = 1, afterFirst) {
      await locator.scrollIntoViewIfNeeded();
      const point = await centreOf(locator);
      clock += 1000;
      for (let count = 0; count < times; count++, clock += 120) {
        const send = (type, touchPoints, ms) =>
          session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: ms / 1000 });
        await send('touchStart', [point], clock);
        await send('touchEnd', [], clock + 30);
        await page.evaluate(
          () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
        );
        if (count === 0) await afterFirst?.(point);
      }
    }

    async function invite(...names) {
      await tap(button('Treaty'));
      for (const name of names) await tap(page.getByRole('checkbox', { name }));
    }

    const played = () =>
      page.locator('empires-board').evaluate(({ state }) => state.moves.slice(0, state.index));
    return { page, button, tap, invite, played };
  }

  it('pass for one person', async () => {
    const { button, tap, played } = await openBoard('layout="KD 10C KH" people="all"');
    await tap(button('Pass'), 2);
    assert.deepEqual(await played(), ['pass']);
    await tap(button('Pass'));
    assert.deepEqual(await played(), ['pass', 'pass']);
  });

  it('accept for one person', async () => {
    const { page, button, tap, invite, played } = await openBoard('seed="4" people="all"');
    await invite('Clubs', 'Hearts');
    await tap(button('Propose'));
    await tap(button('Accept'), 2);
    assert.deepEqual(await played(), []);
    await page.getByText('do you agree').waitFor();
    await tap(button('Accept'));
    assert.equal((await played()).length, 1);
  });

  it('propose once, although the move list slides under the finger', async () => {
    const { page, button, tap, invite, played } = await openBoard(
      `layout="9 0 0 0 0 0 / 0 0 0 0 0 9" order="a1 f2" treaties moves="b1, e2, c1, d2, a2, f1"
      style="margin-bottom: 100vh"`,
    );
    // This brings an early move of the list to just where the button was.
    await page.addStyleTag({ content: '::part(moves) { margin-top: -3em }' });
    await invite('f2');
    await tap(button('Propose'), 2, async ({ y }) => {
      await page.locator('[part=status]', { hasText: 'Treaty signed' }).waitFor();
      const list = await page.locator('[part=moves]').boundingBox();
      assert.ok(list.y < y && y < list.y + list.height, JSON.stringify([list, y]));
    });
    assert.deepEqual((await played()).slice(6), ['treaty a1=1 f2=1']);
  });
});
