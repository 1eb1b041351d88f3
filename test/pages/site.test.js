// Builds the site without Storybook, and reads it from the disk as a visitor would.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { pageFor } from '../../website/addresses.js';
import { buildSite } from '../../website/build.js';
import { brokenLinks } from '../../website/check-links.js';
import { LISTED, unlisted } from '../../website/manual.js';
import { renderMarkdown } from '../../website/markdown.js';
import { borrowBrowser, PHONE, scriptTag } from '../support/pages.js';

const MANUAL = LISTED.map(pageFor);
const LESSON = 'examples/courses/en/l-game-1.html';
const COPIES = [
  'examples/index.html',
  'examples/daily.html',
  'examples/courses/ru/l-game-1.html',
  'dist/builder.html',
];

let browser, folder, problems;
before(async () => {
  browser = await borrowBrowser();
  folder = join(browser.folder, 'any', 'path');
  problems = await buildSite(folder);
});
afterEach(() => browser.closePages());
after(() => browser.close());

const urlOf = (address) => pathToFileURL(join(folder, address)).href;
const render = (source) => renderMarkdown(source, 'docs/guides/blog.md', () => {});

/** Waits for the widgets, and returns what each one that failed has to say. */
async function widgetErrors(page) {
  await page.waitForFunction(() => !document.querySelector(':not(:defined)'));
  return page.$$eval('main *', async (elements) => {
    await Promise.all(elements.map(({ updateComplete }) => updateComplete));
    return elements.flatMap(({ error }) => error?.message ?? []);
  });
}

describe('building the site', () => {
  it('finds nothing wrong with the manual', () => assert.deepEqual(problems, []));

  it('names a page that the navigation lacks', () => {
    assert.match(unlisted([...LISTED, 'docs/more.md']).join(), /^docs\/more\.md is not in/);
  });

  it('names each broken link, and whatever is loaded from another host', () => {
    const broken = join(browser.folder, 'broken');
    mkdirSync(broken);
    const links = ['a.html#да', 'https://example.com/', '#no', 'A.html', '.', '/a.html'];
    writeFileSync(
      join(broken, 'a.html'),
      `<h1 id="да"></h1>${links.map((href) => `<a href="${href}"></a>`)}<img src="//example.com/a">`,
    );
    assert.deepEqual(brokenLinks(broken), [
      'a.html: #no leads to no heading.',
      'a.html: A.html leads to no file.',
      'a.html: . leads to no file.',
      'a.html: /a.html works only at the top of a host.',
      'a.html: //example.com/a is on another host.',
    ]);
  });

  it('names a live mark that has no example', () => {
    assert.match(render('# A\n\n<!-- live -->\n```js\n```').problems.join(), /blog\.md:3 /);
  });

  it('gives headings the anchors that GitHub gives them', () => {
    const { sections } = render(
      '# A\n## `<puzzle-set>` & *more*\n## A\n## loader.min.js, по-русски',
    );
    assert.deepEqual(
      sections.map(({ id }) => id),
      ['puzzle-set--more', 'a-1', 'loaderminjs-по-русски'],
    );
  });

  it('points links to the repository at pages of the site', () => {
    const links = {
      '../kit.md#a': '../kit.html#a',
      '../../README.md': '../../source/README.md.html',
      '../../examples/daily.html': '../../examples/daily.html',
      '../../examples/nim/': '../../source/examples/nim.html',
      '../../.github/workflows/pages.yml': '../../source/dot-github/workflows/pages.yml.html',
    };
    for (const [written, href] of Object.entries(links)) {
      assert.equal(render(`[a](${written})`).body, `<p><a href="${href}">a</a></p>\n`);
    }
  });

  it('leaves the pages that people save or frame as they are', () => {
    for (const file of ['dist/class.html', 'dist/embed.html']) {
      assert.ok(readFileSync(join(folder, file)).equals(readFileSync(file)), file);
    }
  });
});

describe('the site’s navigation', () => {
  it('leads to every section and into the manual, without JavaScript', async () => {
    const page = await browser.visit(urlOf('index.html'), { javaScriptEnabled: false });
    const follow = async (selector) => {
      await page.goto(new URL(await page.getAttribute(selector, 'href'), page.url()).href);
      return page.url().slice(urlOf('').length + 1);
    };
    const reached = [];
    for (const name of ['Builder', 'Articles', 'Puzzles', 'Courses', 'Manual']) {
      reached.push(await follow(`.site-bar a:text-is("${name}"):visible`));
    }
    assert.deepEqual(reached, [
      'dist/builder.html',
      'examples/index.html#articles',
      'examples/daily.html',
      'examples/index.html#courses',
      'docs/index.html',
    ]);

    assert.equal(await page.locator('main a').count(), MANUAL.length);
    assert.deepEqual([await follow('main a'), await follow('[rel=next]')], MANUAL.slice(0, 2));
    assert.equal(await page.locator('.chapters a').count(), MANUAL.length);
    assert.equal(await page.textContent('.chapters [aria-current]'), await page.textContent('h1'));
    assert.equal(await follow('.site-name'), 'index.html');
  });

  it('takes the place of a lesson’s masthead, and is not printed', async () => {
    const page = await browser.visit(urlOf(LESSON));
    assert.equal(await page.getByRole('banner').count(), 1);
    assert.equal(await page.textContent('.site-bar [aria-current]'), 'Courses');
    assert.ok(await page.isVisible('.site-bar [hreflang=ru]'));
    await page.emulateMedia({ media: 'print' });
    assert.ok(await page.isHidden('.site-bar'));
  });

  it('stays out of a builder that is in a frame', async () => {
    const page = await browser.open(`<iframe src="${urlOf('dist/builder.html')}"></iframe>`);
    const frame = page.frameLocator('iframe');
    await frame.locator('boardlets-builder').waitFor();
    assert.equal(await frame.locator('.site-bar').count(), 0);
  });
});

describe('a live example', () => {
  it('is shown as code and as a widget, with no scripts, and keeps its styles to itself', async () => {
    const code = `<script src="missing.js"></script>
<style>digit-strength { order: 7 }</style>
<digit-strength numbers="129 49"></digit-strength>`;
    const { body } = render(`<!-- live -->\n<!-- prettier-ignore -->\n~~~html\n${code}\n~~~`);
    const page = await browser.open(
      `${scriptTag('loader')}<main>${body}<digit-strength numbers="1 2"></digit-strength></main>`,
    );
    assert.deepEqual([...(await widgetErrors(page)), ...page.problems], []);
    assert.equal(await page.textContent('pre'), code);
    const orders = await page.$$eval('digit-strength', (widgets) =>
      widgets.map((widget) => getComputedStyle(widget).order),
    );
    assert.deepEqual(orders, ['7', '0']);
  });

  it('can be answered on the front page', async () => {
    const page = await browser.visit(urlOf('index.html'));
    await page.locator('l-game-puzzle [part~=choice]').first().click();
    await page.locator('l-game-puzzle').getByText('Corners are traps.').first().waitFor();
  });
});

describe('a page of the site, on a phone', () => {
  for (const address of ['index.html', 'docs/index.html', ...MANUAL, ...COPIES]) {
    it(`${address} fits, shows its widgets and asks nothing of the network`, async () => {
      // Offline, so that a request to another host is logged as a problem and gets nowhere.
      const page = await browser.visit(urlOf(address), { ...PHONE, offline: true });
      assert.deepEqual([...(await widgetErrors(page)), ...page.problems], []);
      assert.ok(await page.isVisible('.site-bar nav'));
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.ok(width <= PHONE.viewport.width, `the page is ${width} px wide`);
    });
  }
});

describe('axe', () => {
  const views = {
    'light, on a desktop': { colorScheme: 'light' },
    'dark, on a phone': { ...PHONE, offline: true, colorScheme: 'dark' },
  };
  for (const address of ['index.html', 'docs/theming.html']) {
    for (const [name, view] of Object.entries(views)) {
      it(`finds no fault in ${address}, ${name}`, async () => {
        const page = await browser.visit(urlOf(address), view);
        await widgetErrors(page);
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() =>
          window.axe.run({
            rules: { 'target-size': { enabled: true } },
            resultTypes: ['violations'],
          }),
        );
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`),
          [],
        );
      });
    }
  }
});
