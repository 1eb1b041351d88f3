import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ALL, assertWorks, choices, L_POSITION, layoutOf, settle } from './specimens.js';
import { SECRET, SPECIMENS, specimens } from './specimens.js';
import { useBrowser } from './support.js';

const browser = useBrowser();
const [puzzle] = specimens('l-puzzle');
const PROMPT = '<puzzle-prompt>Which is <b>best</b>?</puzzle-prompt>';

describe('a widget in another document', () => {
  const FRAME = `<iframe srcdoc="<!doctype html><html lang=en><body>"
    style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0; background: #fff"></iframe>`;

  it('keeps its look and works when it is moved there, and when it is moved back', async () => {
    const page = await browser.show(`<div id="all">${ALL}</div>${FRAME}`);
    const [, frame] = page.frames();
    const layouts = (scope) => Promise.all(SPECIMENS.map(({ id }) => layoutOf(scope, id)));
    const expected = await layouts(page);
    await page.evaluate(() => frames[0].document.body.append(document.getElementById('all')));
    await settle(frame);
    assert.deepEqual(await layouts(frame), expected);
    for (const specimen of SPECIMENS) await assertWorks(page, specimen, { frame });

    const moved = await layouts(frame);
    await page.evaluate(() => document.body.append(frames[0].document.getElementById('all')));
    await settle(page);
    assert.deepEqual(await layouts(page), moved);
    await page.close();
  });

  it('is styled, and hides its feedback, if that is where it is first put', async () => {
    const page = await browser.show(FRAME);
    const [, frame] = page.frames();
    await page.evaluate(
      ([position, children]) => {
        const widget = document.createElement('l-game-puzzle');
        Object.assign(widget, { id: 'l-puzzle', position, innerHTML: children });
        frames[0].document.body.append(widget);
      },
      [L_POSITION, `<div>${puzzle.children.replaceAll(' hidden', '')}</div>`],
    );
    await settle(frame);
    assert.equal(
      await frame.locator('.frame').evaluate((box) => getComputedStyle(box).display),
      'grid',
    );
    assert.equal(await frame.getByText(SECRET).filter({ visible: true }).count(), 0);
    await assertWorks(page, puzzle, { frame });
    await page.close();
  });
});

it('a subclass under a tag of its own keeps its prompt and choices', async () => {
  const page = await browser.show(`<my-riddle id="l-puzzle" position="${L_POSITION}">
    ${PROMPT}${puzzle.children}</my-riddle><script type="module">
    customElements.define('my-riddle', class extends customElements.get('l-game-puzzle') {});
  </script>`);
  assert.ok(await page.locator('b').isVisible());
  await assertWorks(page, puzzle);
  await page.close();
});

it('wrapped prose is shown once in the page’s styles, also after an edit and in a clone', async () => {
  const page = await browser.mount(`<style>b { color: rgb(1, 2, 3) }</style>
    <digit-strength-puzzle><div><p>${PROMPT}<br>${choices('43', '38')}</p></div></digit-strength-puzzle>`);
  async function assertShows(words) {
    await settle(page);
    const shown = await page
      .locator('b:visible')
      .evaluateAll((all) =>
        all.map((bold) => `${bold.textContent} ${getComputedStyle(bold).color}`),
      );
    assert.deepEqual(shown, [`${words} rgb(1, 2, 3)`]);
    assert.equal(await page.locator('boardlets-copy').count(), 1);
  }
  await assertShows('best');
  await page.evaluate(() => (document.querySelector('puzzle-prompt b').textContent = 'worst'));
  await assertShows('worst');
  await page.evaluate(() => document.body.replaceWith(document.body.cloneNode(true)));
  await assertShows('worst');
  await page.close();
});

it('every button fits a 320 px screen, in Russian at a 24 px font', async () => {
  const page = await browser.mount(
    `<div lang="ru" style="--boardlets-font-size: 24px">${ALL}
      <l-game-puzzle position="${L_POSITION}"></l-game-puzzle>
      <empires-board seed="1"></empires-board>
      <digit-strength-puzzle task="build" seed="1"></digit-strength-puzzle>
      <puzzle-set><quiz-question solution="4">${PROMPT}</quiz-question></puzzle-set>
    </div>`,
    { viewport: { width: 320, height: 640 } },
  );
  const strays = () =>
    page.locator('[part=button]:visible').evaluateAll((buttons) =>
      buttons
        .filter((button) => {
          const { left, right } = button.getBoundingClientRect();
          return left < 0 || right > 320 || button.scrollWidth > button.clientWidth;
        })
        .map(({ textContent }) => textContent.trim()),
    );
  assert.deepEqual(await strays(), []);
  await page.evaluate(() => {
    for (const id of ['l-puzzle', 'cards-puzzle']) document.getElementById(id).answer('A');
  });
  await settle(page);
  assert.deepEqual(await strays(), []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  await page.close();
});
