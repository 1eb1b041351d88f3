import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, before, describe, it } from 'node:test';
import axe from 'axe-core';
import { createGame, evaluate } from 'boardlets/engine/l-game';
import { borrowBrowser, projectUrl, scriptTag } from '../../support/pages.js';
import { SMALL_PHONE } from '../../support/screens.js';

const SCRIPTS = scriptTag() + scriptTag('how-to-play');
const L_GAME = '<l-game-board id="real" seed="1" persist="game"></l-game-board>';
const KINGS = '<empires-board id="real" seed="1" persist="game"></empires-board>';

/** The cells to tap in each step. Unless a disc ends the move, the primary button does. */
const GAMES = [
  {
    name: 'the L-game',
    markup: L_GAME,
    moves: ['c1 c2 c3 d3', 'c1 d1 c2 c3 a1 a4', 'b2 c2 c3 c4'],
  },
  { name: 'Kings', markup: KINGS, moves: ['b2', 'c2', 'c1 c3', 'd1'] },
];

let browser, page;
before(async () => (browser = await borrowBrowser()));
afterEach(async () => {
  assert.deepEqual(page.problems, []);
  await page.close();
});
after(() => browser.close());

const open = async (markup, options) => (page = await browser.open(markup, options));
const button = (name) => page.getByRole('button', { name, exact: true });
const real = (read, argument) => page.locator('#real').evaluate(read, argument);
/** Whichever board is on show. */
const cell = (name) => page.getByRole('gridcell', { name: new RegExp(`^${name}\\b`) });
const task = () => page.locator('.how-task');
const taskName = () => task().getAttribute('aria-label');
const verdict = () => page.locator('.how-verdict');
const confirm = () => page.locator('.how-board [part=controls] .primary');
const hasFocus = (locator) => locator.and(page.locator(':focus')).waitFor();

/** By key, since a tap on a spot that has only just changed is taken for a double tap. */
const press = (locator) => locator.press('Enter');

async function start() {
  await press(button('How to play'));
  await hasFocus(task());
}

async function move(cells, act = press) {
  for (const name of cells.split(' ')) await act(cell(name));
  if (!cells.endsWith('a4')) await act(confirm());
  await hasFocus(verdict().getByRole('button'));
}

for (const { name, markup, moves } of GAMES) {
  describe(`How to play ${name}`, () => {
    it('is done by keyboard, and leaves the game, its save and the page alone', async () => {
      await open(SCRIPTS + markup);
      const snapshot = () => real((board) => [board.state, board.save(), { ...localStorage }]);
      const before = await snapshot();
      await page.evaluate(() => {
        window.heard = [];
        for (const type of ['before-move', 'move', 'position-change', 'game-over', 'widget-error'])
          addEventListener(type, () => window.heard.push(type), true);
      });
      await start();
      for (const [index, cells] of moves.entries()) {
        await hasFocus(task());
        assert.match(await taskName(), RegExp(`Step ${index + 1} of ${moves.length}`));
        await page.keyboard.press('Tab');
        await hasFocus(page.getByRole('gridcell'));
        await move(cells);
        assert.match(await verdict().innerText(), /^Right!/);
        assert.deepEqual(await snapshot(), before);
        await page.keyboard.press('Enter');
      }
      await hasFocus(page.getByRole('gridcell'));
      assert.equal(await task().count(), 0);
      assert.deepEqual([await snapshot(), await page.evaluate(() => window.heard)], [before, []]);
    });

    for (const lang of ['en', 'ru']) {
      it(`is done by finger on one screen of a small phone, in ${lang}`, async () => {
        const prose = '<p style="height:900px"></p>';
        await open(`${SCRIPTS}<div lang="${lang}">${prose}${markup}${prose}`, SMALL_PHONE);
        await press(page.getByRole('button', { name: /How to play|Как играть/ }));
        async function assertInView(locator) {
          const { y, height } = await locator.boundingBox();
          assert.ok(y >= 0 && y + height <= 641, `${locator} spans ${y} to ${y + height}`);
        }
        async function tap(locator) {
          for (const each of [task(), locator]) await assertInView(each);
          await locator.tap();
        }
        for (const cells of moves) {
          await hasFocus(task());
          await move(cells, tap);
          for (const each of [task(), verdict()]) await assertInView(each);
          assert.equal(/[а-я]/.test(await verdict().innerText()), lang === 'ru');
          await page.keyboard.press('Enter');
        }
        await task().waitFor({ state: 'detached' });
      });
    }

    it('breaks no rule of axe, before or after a move', async () => {
      await open(`${SCRIPTS}<main><h1>Game</h1>${markup}</main>`);
      await page.evaluate(axe.source);
      const faults = () =>
        page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id));
      await start();
      assert.deepEqual(await faults(), []);
      await move(moves[0]);
      assert.deepEqual(await faults(), []);
    });

    it('prints the real game', async () => {
      await open(SCRIPTS + markup);
      await start();
      const onScreen = await real((board) =>
        board.shadowRoot.querySelector('[part=board]').checkVisibility(),
      );
      await page.emulateMedia({ media: 'print' });
      const onPaper = await real((board) =>
        ['.how', '[part=board]'].map((each) =>
          board.shadowRoot.querySelector(each).checkVisibility(),
        ),
      );
      assert.deepEqual([onScreen, onPaper], [false, [false, true]]);
    });
  });
}

describe('How to play', () => {
  it('nudges after a wrong move, and gives the same step again', async () => {
    await open(SCRIPTS + KINGS);
    await start();
    await move('a1', (locator) => locator.click());
    assert.match(await verdict().innerText(), /^Not quite\. .*only the 7/);
    await press(button('Try again'));
    await hasFocus(task());
    await move('b2');
    assert.match(await verdict().innerText(), /^Right! .*26/);
  });

  it('teaches an opening that does not lose', async () => {
    await open(SCRIPTS + L_GAME);
    await start();
    const game = createGame();
    game.play((await taskName()).match(/Marked: (.*?)\./)[1]);
    assert.equal(evaluate(game.position).outcome, 'draw');
  });

  it('has only its verdict spoken after a move', async () => {
    await open(SCRIPTS + L_GAME);
    await start();
    await move('c1 c2 c3 d3');
    await page.locator('[aria-live]', { hasText: /^Right! Your L may turn/ }).waitFor();
    const session = await page.context().newCDPSession(page);
    const { nodes } = await session.send('Accessibility.getFullAXTree');
    const isLive = ({ properties = [] }) => properties.some(({ name }) => name === 'live');
    assert.equal(nodes.filter((node) => !node.ignored && isLive(node)).length, 1);
  });

  it('is left by Escape, which the page never hears, with a half-made move kept', async () => {
    await open(SCRIPTS + L_GAME);
    for (const name of ['d1', 'd2']) await cell(name).click();
    await page.evaluate(() => {
      window.heard = [];
      for (const type of ['keydown', 'keyup'])
        addEventListener(type, ({ key }) => key === 'Escape' && window.heard.push(type));
    });
    await start();
    await press(cell('d3'));
    await page.keyboard.press('Escape');
    assert.ok(await task().isVisible(), 'The first Escape only takes back the practice move.');
    await page.keyboard.press('Escape');
    await hasFocus(button('How to play'));
    assert.equal(await page.getByRole('gridcell', { name: /chosen/ }).count(), 2);
    assert.deepEqual(await page.evaluate(() => window.heard), []);
  });

  it('holds the computer back until it is closed', async () => {
    await open(`${SCRIPTS + L_GAME}<l-game-board id="other"></l-game-board>`);
    await press(button('How to play').first());
    await hasFocus(task());
    // By the time that the other board's computer has replied twice, this one's would have too.
    await page.evaluate(() => {
      for (const board of document.querySelectorAll('l-game-board')) board.computer = 'all';
      document.querySelector('#other').scrollIntoView({ block: 'end' });
    });
    await page.waitForFunction(() => document.querySelector('#other').state.index > 1);
    assert.deepEqual(await real(({ state }) => [state.index, state.paused]), [0, false]);
    await button('Close').click();
    await page.waitForFunction(() => document.querySelector('#real').state.index > 0);
  });

  it('follows the rules of the game on the board, and the page’s styles for it', async () => {
    const style = '<style>#real::part(cell) { cursor: crosshair }</style>';
    await open(SCRIPTS + style + L_GAME.replace('seed', 'rules="forced-neutral" seed'));
    await start();
    assert.match(await taskName(), /Step 1 of 2.*must move one disc/s);
    assert.equal(await cell('a1').evaluate((each) => getComputedStyle(each).cursor), 'crosshair');
  });

  for (const [name, value] of [
    ['how-to-play', 'off'],
    ['controls', 'off'],
    ['mode', 'replay'],
  ]) {
    it(`is not offered with ${name}="${value}"`, async () => {
      await open(SCRIPTS + L_GAME);
      await button('How to play').waitFor();
      await real((board, pair) => board.setAttribute(...pair), [name, value]);
      await button('How to play').waitFor({ state: 'detached' });
    });
  }

  it('gives way to the game, which goes on, when it is switched off', async () => {
    await open(SCRIPTS + L_GAME.replace('seed', 'computer="none" seed'));
    await real((board) => board.play('d1 d2 c3 d3'));
    await start();
    await real((board) => (board.howToPlay = false));
    await task().waitFor({ state: 'detached' });
    assert.equal(await real(({ state }) => state.index), 1);
  });

  it('fits one line of a phone with the other history buttons', async () => {
    await open(SCRIPTS + L_GAME.replace('seed', 'computer="none" seed'), SMALL_PHONE);
    await real((board) => {
      for (const each of ['d1 d2 c3 d3', 'b1 c1 b2 b3']) board.play(each);
      board.undo();
    });
    const tops = ['Undo', 'Redo', 'How to play', 'New game'].map(
      async (name) => (await button(name).boundingBox()).y,
    );
    assert.equal(new Set(await Promise.all(tops)).size, 1);
  });
});

describe('how-to-play.min.js', () => {
  it('works before a bundle', async () => {
    await open(scriptTag('how-to-play') + scriptTag('empires') + KINGS);
    await start();
    await move('b2');
  });

  it('brings the button when it comes after a bundle, which holds none of it', async () => {
    await open(scriptTag('l-game') + L_GAME);
    await cell('a1').waitFor();
    assert.equal(await button('How to play').count(), 0);
    await page.addScriptTag({ url: projectUrl('dist/how-to-play.min.js') });
    await start();
    const holders = ['how-to-play', 'boardlets', 'l-game', 'empires', 'strength'];
    const holds = (name) =>
      /how-(next|task|disc|grow)/.test(readFileSync(new URL(projectUrl(`dist/${name}.min.js`))));
    assert.deepEqual(holders.filter(holds), ['how-to-play']);
  });

  it('does nothing in a browser that is too old', async () => {
    await open(`<script>delete Array.prototype.toSorted</script>${scriptTag('how-to-play')}`);
    const added = await page.evaluate(() => [
      Symbol.for('boardlets.tutorials') in window,
      Boolean(customElements.get('l-game-board')),
    ]);
    assert.deepEqual(added, [false, false]);
  });
});
