import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { evaluate } from '@mdx-js/mdx';
import { autop } from '@wordpress/autop';
import { minify } from 'html-minifier-terser';
import markdownIt from 'markdown-it';
import { marked } from 'marked';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import * as runtime from 'react/jsx-runtime';
import {
  choose,
  exported,
  paste,
  PROSE,
  PUZZLE,
  SET,
  solvePuzzle,
  startSite,
} from '../../support/builder.js';

const PIPELINES = {
  'markdown-it': (text) =>
    markdownIt({ html: true, typographer: true, linkify: true }).render(text),
  marked: (text) => marked.parse(text),
  MDX: async (text) => renderToStaticMarkup(createElement((await evaluate(text, runtime)).default)),
  WordPress: autop,
  'the minifier': (text) =>
    minify(text, {
      collapseBooleanAttributes: true,
      collapseWhitespace: true,
      decodeEntities: true,
      minifyCSS: true,
      removeAttributeQuotes: true,
      removeEmptyAttributes: true,
      removeOptionalTags: true,
    }),
};

const WIDGETS = {
  puzzle: PUZZLE,
  set: SET,
  'set in steps': SET.replace(' view="list"', ''),
  'game of Kings': '<empires-board seed="1"></empires-board>',
  explorer: '<digit-strength numbers="129 49"></digit-strength>',
};

describe('an exported snippet', () => {
  let site;
  const snippets = {};
  before(async () => {
    site = await startSite();
    const page = await site.builder();
    for (const [name, text] of Object.entries(WIDGETS)) {
      await paste(page, text);
      snippets[name] = await exported(page, 'Snippet');
    }
  });
  afterEach(() => site.closePages());
  after(() => site.close());

  /** Opens an article with its script held back. */
  async function withoutScript(body, width) {
    const page = await site.visit('about:blank', { viewport: { width, height: 800 } });
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/boardlets.min.js', (route) => released.then(() => route.continue()));
    await page.goto(site.publish(`${body}<p id="end">End`), { waitUntil: 'commit' });
    await page.locator('#end').waitFor();
    async function arrive() {
      release();
      await page.waitForLoadState();
      await page.locator('[part=frame]').first().waitFor();
    }
    return { page, arrive };
  }

  const tops = (page) =>
    page.locator('hr').evaluateAll((all) => all.map((hr) => hr.getBoundingClientRect().top));

  for (const [name, run] of Object.entries(PIPELINES)) {
    it(`comes through ${name} as a puzzle and as a set, holding its place`, async () => {
      const article = async (snippet) => `${await run(`Before.\n\n${snippet}\n\nAfter.`)}<hr>`;
      const body = `<div id="one">${await article(snippets.puzzle)}</div>${await article(snippets.set)}`;
      const { page, arrive } = await withoutScript(body, 800);
      const held = await tops(page);
      assert.doesNotMatch(await page.locator('body').innerText(), /traps|Well done|Nines/);
      await arrive();
      assert.deepEqual(await tops(page), held);

      await solvePuzzle(page.locator('#one'));
      const set = page.locator('puzzle-set');
      await solvePuzzle(set);
      await choose(set.locator('empires-puzzle'), 'A');
      await set.getByText('All solved!').waitFor();
      assert.equal(await set.getByText(`Read: ${PROSE}`, { exact: true }).isVisible(), true);
      assert.deepEqual(page.problems, []);
    });
  }

  for (const width of [320, 390, 600, 1200]) {
    it(`shows its fallback and then moves nothing when the script arrives, at ${width} px`, async () => {
      const { page, arrive } = await withoutScript(
        `${Object.values(snippets).join('<hr>')}<hr>`,
        width,
      );
      const fallback = page.locator('puzzle-fallback').first();
      assert.equal(
        await fallback.innerText(),
        'You are red, the hatched L. Which move is best? ' +
          'L-game position. Red L: d1 d2 c3 d3. Blue L: a2 a3 a4 b4. Discs: c1 c2. ' +
          'A: L to d2 d3 c4 d4. B: L to b2 b3 c3 d3. Disc from c2 to b1. C: L to b1 b2 b3 c3. ' +
          'Playing it needs JavaScript. Open it on its own page.',
      );
      assert.equal(await fallback.isVisible(), true);
      assert.doesNotMatch(await page.locator('body').innerText(), /traps|Well done|Nines/);
      const held = await tops(page);
      await arrive();
      assert.deepEqual(await tops(page), held);
      assert.equal(await page.locator('puzzle-fallback:visible').count(), 0);
    });
  }

  it('shows all of its fallback in a browser that has no cqw', async () => {
    const old = snippets.puzzle.replace(/^<script.*/, '').replaceAll('cqw', 'unknown');
    const page = await site.visit(site.publish(old));
    const [room, needed] = await page
      .locator('l-game-puzzle')
      .evaluate(({ clientHeight, scrollHeight }) => [clientHeight, scrollHeight]);
    assert.ok(needed > 0 && room === needed, `${room} px of ${needed}`);
  });

  it('links from its fallback to the working puzzle', async () => {
    const page = await site.visit(site.publish(snippets.puzzle.replace(/^<script.*/, '')));
    await page.getByRole('link').click();
    await solvePuzzle(page);
  });
});
