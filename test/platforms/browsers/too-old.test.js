import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { rolldown } from 'rolldown';
import { messagesOf, TAGS } from '../../support/translations.js';
import { borrowBrowser, projectUrl, scriptTag } from '../../support/pages.js';
import { startFirefox } from '../support/firefox.js';

const REASON =
  'This browser is too old to show this. Open the page in Safari 16.4, Chrome 111, Firefox 115 or later.';

/** A snippet as the first release wrote it, but with one choice that its author forgot to hide. */
const SNIPPET = `<l-game-puzzle position="..oR/B.oR/B.RR/BB.." data-reserved
  style="display:block;height:0;overflow:auto;min-height:clamp(400px,(600px - 100cqw)*999,700px)">
<p><puzzle-prompt>Which move is best?</puzzle-prompt><br>
<puzzle-choice move="d2 d3 c4 d4">Corners are traps.</puzzle-choice></p>
<puzzle-choice hidden move="b2 b3 c3 d3 c2-b1">Well done.</puzzle-choice>
<puzzle-fallback>Red to move.</puzzle-fallback>
</l-game-puzzle>`;
const SET = `<puzzle-set><empires-puzzle seed="1"><puzzle-fallback>One.</puzzle-fallback></empires-puzzle>
<digit-strength-puzzle><puzzle-fallback>Two.</puzzle-fallback></digit-strength-puzzle></puzzle-set>`;
const PAGE = `${SNIPPET}${SET}<empires-board></empires-board>`;
const SHOWN = `${REASON} Which move is best? Red to move. ${REASON} One. Two. ${REASON}`;

const LINK = readFileSync(new URL(projectUrl('test/fixtures/embed-link-1.txt')), 'utf8');
const OWN_PAGES = [
  'dist/builder.html',
  'dist/class.html',
  `dist/embed.html#${LINK.trim().split('#').at(-1)}`,
];

const visibleText = () => document.body.innerText.replace(/\s+/g, ' ').trim();
const isExplained = () => /Safari/.test(document.body.innerText);

for (const version of [102, 91]) {
  describe(`in Firefox ${version}`, () => {
    let firefox;
    before(async () => (firefox = await startFirefox(version)));
    after(() => firefox?.close());

    async function shown(body, lang) {
      await firefox.open(body, lang);
      await firefox.waitFor(isExplained);
      assert.deepEqual(await firefox.evaluate(() => window.problems), []);
      return firefox.evaluate(visibleText);
    }

    for (const script of ['loader', 'boardlets', 'l-game', 'empires', 'strength']) {
      it(`${script}.min.js shows each fallback whole, with the reason and no feedback`, async () => {
        assert.equal(await shown(scriptTag(script) + PAGE), SHOWN);
        const { hidden, drawn } = await firefox.evaluate(() => {
          const { scrollHeight, clientHeight } = document.querySelector('l-game-puzzle');
          const drawn = [...document.querySelectorAll('*')].some(({ shadowRoot }) => shadowRoot);
          return { hidden: scrollHeight - clientHeight, drawn };
        });
        assert.deepEqual({ hidden, drawn }, { hidden: 0, drawn: false });
      });
    }

    it('the reason is given once, however many scripts come before the markup', async () => {
      const scripts = ['l-game', 'loader', 'boardlets'].map(scriptTag).join('');
      assert.equal(await shown(scripts.replaceAll(' defer', '') + PAGE), SHOWN);
    });

    it('a widget that is added later says why, in the page’s language', async () => {
      const add = `<script>onload = () => (document.body.innerHTML = '<digit-strength></digit-strength>')</script>`;
      assert.match(await shown(scriptTag('loader') + add, 'ru-RU'), /^Этот браузер слишком старый/);
    });

    it('a bundle says why in a language whose script comes after it', async () => {
      const page = `${scriptTag()}${scriptTag('messages/de')}<digit-strength></digit-strength>`;
      assert.equal(await shown(page, 'de-AT'), messagesOf('de')['too-old'].replace(/\s+/g, ' '));
    });

    for (const path of OWN_PAGES) {
      it(`${path.split('#')[0]} says why, and nothing else`, async () => {
        await firefox.visit(projectUrl(path));
        const reasons = ['en', ...TAGS.toSorted()].map((tag) => messagesOf(tag)['too-old']);
        assert.equal(await firefox.evaluate(visibleText), reasons.join(' ').replace(/\s+/g, ' '));
      });
    }

    // The site's own build decides the syntax of a module, and Firefox 91 cannot parse ours.
    if (version === 102) {
      it('a site that bundles the modules says why too', async () => {
        const build = await rolldown({ input: 'dist/esm/index.js', platform: 'browser' });
        const [{ code }] = (await build.generate({ format: 'esm', codeSplitting: false })).output;
        assert.equal(
          await shown(
            `${PAGE}<script type="module">${code.replaceAll('<!--', '\\x3C!--')}</script>`,
          ),
          SHOWN,
        );
      });
    }
  });
}

// Safari 16.2 and Firefox 113 have `color-mix()`, so the pages' own CSS cannot tell that they are old.
describe('in a Chromium made to lack', () => {
  let browser;
  before(async () => (browser = await borrowBrowser()));
  after(() => browser.close());

  for (const member of ['Document.prototype.adoptedStyleSheets', 'Array.prototype.toSorted']) {
    it(`${member}, the widgets and our own pages say why`, async () => {
      const page = await browser.open(`<script>delete ${member}</script>${scriptTag()}${PAGE}`);
      assert.equal(await page.evaluate(visibleText), SHOWN);
      await page.addInitScript(`delete ${member}`);
      for (const path of OWN_PAGES) {
        await page.goto(projectUrl(path));
        assert.match(await page.evaluate(visibleText), /^This browser is too old/);
      }
      assert.deepEqual(page.problems, []);
      await page.context().close();
    });
  }
});
