// The real libraries that host pages load, in Chromium.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  ALL,
  assertWorks,
  drawingOf,
  each,
  L_POSITION,
  settle,
} from '../../pages/hosts/specimens.js';
import { useBrowser, usePage } from '../../pages/hosts/support.js';
import { projectUrl, scriptTag } from '../../support/pages.js';
import { assertColours, COLOURED, findShapes } from '../support/colours.js';
import { pixelsOf } from '../support/pixels.js';
import { need } from '../support/programs.js';

const browser = useBrowser();
const library = (path) => `<script src="${projectUrl(`node_modules/${path}`)}"></script>`;

for (const script of ['boardlets', 'loader']) {
  describe(`after Prototype.js, ${script}.min.js`, () => {
    const MORE = `<l-game-puzzle id="seeded-l" seed="1"></l-game-puzzle>
      <empires-puzzle id="seeded-cards" seed="1" edition="2"></empires-puzzle>
      <digit-strength-puzzle id="tiles" task="build" seed="1"></digit-strength-puzzle>
      <digit-strength id="lines" view="line" numbers="38 48"></digit-strength>
      <l-game-board id="replay" moves="d1 d2 c3 d3" analysis computer="none" lang="ru"></l-game-board>
      <quiz-question id="quiz"><p><puzzle-prompt>Two?</puzzle-prompt><br><puzzle-choice>1</puzzle-choice>
        <puzzle-choice correct>2</puzzle-choice></p></quiz-question>`;

    async function open(before) {
      const page = await browser.open(before + scriptTag(script) + ALL + MORE);
      await page.locator('#map canvas').waitFor();
      await page.locator('#quiz [part=choice]').first().waitFor();
      await settle(page);
      return page;
    }
    const plain = usePage(() => open(''));
    const host = usePage(() => {
      const file = '/usr/share/javascript/prototype/prototype.js';
      need(file, "Install Debian's libjs-prototype.");
      return open(`<script src="${pathToFileURL(file)}"></script>`);
    });
    const onBoth = (action) => Promise.all([host, plain].map(({ page }) => action(page)));

    it('draws every widget as it does on any page', async () => {
      assert.equal(await host.page.evaluate('Array.from === $A'), true);
      const ids = [...(ALL + MORE).matchAll(/ id="(.+?)"/g)];
      assert.ok(ids.length > 0);
      for (const [, id] of ids) {
        const [drawn, expected] = await onBoth((page) => drawingOf(page, id));
        assert.equal(drawn, expected, id);
      }
    });

    each('works', (specimen) => assertWorks(host.page, specimen));

    for (const [markup, move] of [
      ['<l-game-board seed="1" computer="blue">', 'd1 d2 c3 d3'],
      ['<empires-board seed="1" level="hard">', 'pass'],
      ['<empires-board seed="1" size="14x14">', 'pass'],
    ]) {
      it(`${markup} plays, saves and restores the same game`, async () => {
        const [played, expected] = await onBoth(async (page) => {
          const board = await page.evaluateHandle((html) => {
            document.body.innerHTML = html;
            return document.body.firstElementChild;
          }, markup);
          await board.evaluate((element, first) => element.play(first), move);
          await page.waitForFunction((element) => element.state.moves.length > 1, board);
          return board.evaluate((element) => {
            element.load(element.save());
            return element.state.moves.slice(0, 2).join();
          });
        });
        assert.equal(played, expected);
        assert.deepEqual(host.page.problems, []);
      });
    }
  });
}

describe('under Dark Reader', () => {
  const ENABLE = '<script>DarkReader.enable({})</script>';
  for (const [when, body] of [
    ['before', ENABLE + scriptTag() + COLOURED],
    ['after', COLOURED + scriptTag().replace(' defer', '') + ENABLE],
  ]) {
    it(`switched on ${when} they are drawn, cards are legible and players apart`, async () => {
      const page = await browser.open(library('darkreader/darkreader.js') + body);
      // It has been through a widget once it has added its own sheets.
      await page.waitForFunction(() =>
        [...document.querySelectorAll('l-game-board,empires-board')].every((board) =>
          board.shadowRoot.querySelector('.darkreader'),
        ),
      );
      await settle(page);
      const png = await page.screenshot();
      assert.ok(pixelsOf(png)({ x: 1, y: 1 }).every((part) => part < 60));
      assertColours(png, await page.evaluate(findShapes));
      await page.context().close();
    });
  }
});

describe('with KaTeX', () => {
  const KATEX = `<link rel="stylesheet" href="${projectUrl('node_modules/katex/dist/katex.min.css')}">
    ${library('katex/dist/katex.min.js')}${library('katex/dist/contrib/auto-render.min.js')}`;
  const MATHS = String.raw`\(\frac{x^2}{2}\)`;
  const prose = `<puzzle-prompt>Is ${MATHS} best?</puzzle-prompt><br>
    <puzzle-choice hidden move="d2 d3 c4 d4">Not ${MATHS}.</puzzle-choice><br>
    <puzzle-choice hidden move="b2 b3 c3 d3 c2-b1"></puzzle-choice>`;
  const puzzles = [prose, `<p>${prose}</p>`, `<div><p><span>${prose}</span></p></div>`]
    .map((children) => `<l-game-puzzle position="${L_POSITION}">${children}</l-game-puzzle>`)
    .join('');
  const TYPESET = 'renderMathInElement(document.body)';

  for (const when of ['before', 'after']) {
    it(`typesetting ${when} the widgets are drawn, wrapped prose looks as bare prose does`, async () => {
      const early = when === 'before' ? `<script>${TYPESET}</script>` : '';
      const page = await browser.show(KATEX + puzzles + early);
      for (const puzzle of await page.locator('l-game-puzzle').all()) {
        await puzzle.evaluate((element) => element.answer('A'));
      }
      if (!early) await page.evaluate(TYPESET);
      await settle(page);
      const looks = [];
      for (const puzzle of await page.locator('l-game-puzzle').all()) {
        const sizes = await puzzle.locator('.katex:visible').evaluateAll((formulas) =>
          formulas.map((formula) => {
            const { width, height } = formula.getBoundingClientRect();
            return [width.toFixed(), height.toFixed(), getComputedStyle(formula).fontFamily];
          }),
        );
        looks.push(sizes.sort());
      }
      assert.equal(looks[0].length, 2);
      assert.match(looks[0][0][2], /KaTeX/);
      assert.deepEqual(looks.slice(1), [looks[0], looks[0]]);
      assert.deepEqual(page.problems, []);
      await page.close();
    });
  }
});
