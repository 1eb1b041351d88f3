import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ALL, MAP_B1, markupOf, pointOf, specimens, textOf } from './specimens.js';
import { useBrowser, usePage } from './support.js';

const browser = useBrowser();

describe('on a page with shortcuts on every key event', () => {
  const host = usePage(() =>
    browser.show(`${ALL}
      <quiz-question id="quiz" solution="4"><puzzle-prompt>Two twos? <input id="own"></puzzle-prompt></quiz-question>
      <script>
        heard = [];
        for (const type of ['keydown', 'keypress', 'keyup']) {
          addEventListener(type, ({ key }) => heard.push(type + ' ' + key));
        }
      </script>`),
  );

  async function heardFrom(selector, ...keys) {
    await host.page.locator(selector).first().focus();
    for (const key of keys) await host.page.keyboard.press(key);
    return host.page.evaluate(() => window.heard.splice(0));
  }
  const whole = (key) => ['keydown', 'keypress', 'keyup'].map((type) => `${type} ${key}`);

  it('no part of a key that a widget uses is heard, and all of any other is', async () => {
    for (const [selector, ...keys] of [
      ['#l-board [tabindex="0"]', 'ArrowRight', 'Space', 'r'],
      ['#map .pane', 'ArrowDown', 'n'],
      ['#l-puzzle [part=choice]', 'Enter'],
      ['#set [part=choice]', 'Space'],
    ]) {
      assert.deepEqual(await heardFrom(selector, ...keys, 'j'), whole('j'), selector);
    }
  });

  it('nothing that is typed in a widget’s field is heard', async () => {
    for (const selector of ['#explorer input', '#quiz [part=field]']) {
      assert.deepEqual(await heardFrom(selector, 'j', 'Shift+?', 'Enter'), [], selector);
    }
  });

  it('the author’s own field is left to the page', async () => {
    assert.deepEqual(await heardFrom('#own', 'j'), whole('j'));
  });
});

describe('a pointer', () => {
  const [board, cards, map] = specimens('l-board', 'cards', 'map');
  const cell = (index, within) => ({ selector: `[data-cell="${index}"]`, ...within });

  async function drag({ mouse }, first, ...rest) {
    await mouse.move(first.x, first.y);
    await mouse.down();
    for (const { x, y } of rest) await mouse.move(x, y);
    await mouse.up();
  }
  const movesOf = (page) => page.locator('#l-board').evaluate(({ state }) => state.moves.join());

  it('puts back a disc that leaves the board, and plays one that comes back', async () => {
    const page = await browser.mount(markupOf(board));
    const at = (...cells) => Promise.all(cells.map((each) => pointOf(page, board.id, each)));
    await drag(page, ...(await at(cell(3), cell(7), cell(11), cell(10))));
    const [disc, below, outside] = await at(cell(0), cell(4), cell(4, { x: -0.5 }));
    await drag(page, disc, below, outside);
    assert.equal(await movesOf(page), '');
    await page.mouse.move(0, 0);
    await drag(page, disc, outside, below);
    assert.equal(await movesOf(page), 'd1 d2 c3 d3 a1-a2');
    await page.close();
  });

  it('lifts a disc, and plays nothing, when a tap on it slips over the edge', async () => {
    const page = await browser.mount(markupOf(board));
    const at = (...cells) => Promise.all(cells.map((each) => pointOf(page, board.id, each)));
    await drag(page, ...(await at(cell(3), cell(7), cell(11), cell(10))));
    const [edge] = await at(cell(0, { y: 0.97 }));
    await drag(page, edge, { ...edge, y: edge.y + 6 });
    assert.equal(await movesOf(page), '');
    assert.equal(await page.locator('.disc.lifted').count(), 1);
    await page.close();
  });

  for (const [specimen, press] of [
    [cards, cell(1, { x: 0.97 })],
    [map, { ...MAP_B1, x: 1.95 / 13 }],
  ]) {
    it(`takes the cell where a slipping tap began, on the ${specimen.id}`, async () => {
      const page = await browser.mount(markupOf(specimen));
      const edge = await pointOf(page, specimen.id, press);
      await drag(page, edge, { ...edge, x: edge.x + 7 });
      await page.locator('.primary').click();
      assert.equal(await textOf(page, specimen.id, specimen.result[0]), specimen.result[1]);
      await page.close();
    });
  }
});
