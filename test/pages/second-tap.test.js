import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { LOSING, PUZZLE } from '../support/l-game-samples.js';
import { borrowBrowser, centreOf, PHONE, projectUrl } from '../support/pages.js';

const STEP = '<digit-strength-puzzle numbers="38 43"></digit-strength-puzzle>';
const LESSON = `<puzzle-set id="it">${STEP.repeat(4)}</puzzle-set>`;

// Each touch carries its own time, so that a busy machine cannot stretch the gap between two.
let clock = 0;
let browser;
before(async () => (browser = await borrowBrowser()));
afterEach(() => browser.closePages());
after(() => browser.close());

async function open(markup, prepare = '') {
  const page = await browser.stage(projectUrl('test/support/stage.html'), markup, PHONE);
  await page.evaluate(`it.updateComplete.then(() => { ${prepare} })`);
  const session = await page.context().newCDPSession(page);
  const button = (name) => page.getByRole('button', { name, exact: true }).last();

  /** Taps the spot where a control now is, so many times, whatever comes to lie there. */
  async function tap(control, { times = 1, apartMs = 120 } = {}) {
    const target = typeof control === 'string' ? button(control) : control;
    await target.scrollIntoViewIfNeeded();
    const point = await centreOf(target);
    clock = Math.max(clock, Date.now()) + 1000;
    for (let count = 0; count < times; count++, clock += apartMs) {
      for (const [type, touchPoints, ms] of [
        ['touchStart', [point], 0],
        ['touchEnd', [], 30],
      ]) {
        await session.send('Input.dispatchTouchEvent', {
          type,
          touchPoints,
          timestamp: (clock + ms) / 1000,
        });
      }
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }
  return { page, button, tap };
}

describe('a second tap', () => {
  it('on Skip disc leaves the verdict in view, and on Play on does not reset', async () => {
    const { page, tap } = await open(
      `<l-game-puzzle id="it" position="${PUZZLE}"></l-game-puzzle>`,
    );
    for (const cell of LOSING.split(' '))
      await tap(page.getByRole('gridcell', { name: `${cell},` }));
    await tap('Skip disc', { times: 2 });
    assert.match(await page.locator('[part=feedback]').innerText(), /Not this one/);
    await tap('Play on', { times: 2 });
    assert.match(await page.locator('[part=status]').innerText(), /Blue is thinking|Blue wins/);
  });

  it('does not buy a second hint', async () => {
    const { page, tap } = await open(
      '<digit-strength-puzzle id="it" numbers="38 43 70"></digit-strength-puzzle>',
    );
    await tap('Hint', { times: 2 });
    await tap('Another hint', { times: 2 });
    assert.equal(await page.evaluate('it.state.hints'), 2);
  });

  for (const [name, times, setOut] of [
    ['Start again', 2, 'Results'],
    ['Results', 3, 'Step 4'],
  ]) {
    it(`on ${name} erases nothing`, async () => {
      const { page, tap } = await open(LESSON, 'it.firstChild.answer("A")');
      await tap(page.locator('[part=steps]').getByRole('button', { name: setOut }));
      await tap(name, { times });
      assert.deepEqual(
        await page.evaluate('[it.state.score, it.lastChild.state.attempts]'),
        [100, 0],
      );
    });
  }

  it('counts on a control that has not changed', async () => {
    const { page, tap } = await open(
      `${LESSON}<digit-strength id="digits" numbers="10 20"></digit-strength>`,
    );
    await tap('Next', { times: 2 });
    assert.equal(await page.locator('[aria-current=step]').innerText(), '3');
    await tap(page.getByTitle('Raise digit 1').first(), { times: 4 });
    assert.deepEqual(await page.evaluate('digits.state.numbers'), ['14', '20']);
  });

  it('counts on a changed control after a pause', async () => {
    const { page, tap } = await open(
      '<digit-strength-puzzle id="it" numbers="38 43 70"></digit-strength-puzzle>',
    );
    await tap('Hint');
    await tap('Another hint', { times: 1 });
    await tap('Another hint', { times: 1 });
    assert.equal(await page.evaluate('it.state.hints'), 3);
  });
});

describe('a key that is held down', () => {
  it('buys one hint', async () => {
    const { page, button } = await open(
      '<digit-strength-puzzle id="it" numbers="38 43 70"></digit-strength-puzzle>',
    );
    await button('Hint').focus();
    for (let count = 0; count < 3; count++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    assert.equal(await page.evaluate('it.state.hints'), 1);
  });
});

describe('the question before a lesson is erased', () => {
  it('goes away by itself', async () => {
    const page = await browser.open(
      `<script src="${projectUrl('dist/strength.min.js')}"></script><puzzle-set view="list">${STEP}</puzzle-set>`,
    );
    await page.clock.install();
    await page.getByRole('button', { name: 'Start again' }).click();
    assert.equal(await page.getByRole('alertdialog').count(), 1);
    await page.clock.runFor(21_000);
    assert.equal(await page.getByRole('alertdialog').count(), 0);
    await page.context().close();
  });
});
