// Runs every `html` and `js` block of the docs. In engine code, a comment after `console.log(…);`
// states what it prints. A block that cannot run follows the line `<!-- not run: the reason -->`.
// One that follows `<!-- live -->` is run like any other, and the site also shows it working.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { basename } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { formatWithOptions } from 'node:util';
import MarkdownIt from 'markdown-it';
import { commentsBefore } from '../../website/comments.js';
import { manualFiles } from '../../website/manual.js';
import { borrowBrowser, projectUrl } from '../support/pages.js';

const fileAt = (path) => new URL(projectUrl(path));

function blocksOf(path) {
  const tokens = new MarkdownIt({ html: true }).parse(readFileSync(fileAt(path), 'utf8'), {});
  return tokens.flatMap(({ type, info, content: code, map }, index) => {
    const language = /^(html|js|javascript)\b/.exec(info)?.[1];
    if (type !== 'fence' || !language) return [];
    const skip = /^not run: (.+)/m.exec(commentsBefore(tokens, index).join('\n'))?.[1];
    const isEngine = code.includes('boardlets/engine/') && !/\b(document|window)\b/.test(code);
    const kind = language === 'html' ? 'markup' : isEngine ? 'engine' : 'script';
    return { place: `${path}:${map[0] + 1}`, kind, code, skip };
  });
}

const blocks = ['README.md', ...manualFiles()].flatMap(blocksOf);

async function runInNode(code) {
  const stated = [];
  const program = code
    .replace(/(?<=from ')boardlets[^']*/g, (entry) => import.meta.resolve(entry))
    .replace(/console\.log\((.*)\); \/\/ (.+)$/gm, (_, values, result) => {
      return `printed[${stated.push(result) - 1}] = [${values}];`;
    });
  const source = `export const printed = []; const console = { log() {} };\n${program}`;
  const { printed } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const format = (values) => formatWithOptions({ breakLength: Infinity }, ...values);
  assert.deepEqual(printed.map(format), stated);
}

const { exports } = JSON.parse(readFileSync(fileAt('package.json'), 'utf8'));
const imports = Object.fromEntries([
  ...Object.entries(exports).map(([entry, to]) => [
    `boardlets${entry.slice(1)}`,
    (to.default ?? to).slice(1),
  ]),
  ...Object.entries({
    lit: 'index.js',
    'lit-html': 'lit-html.js',
    'lit-element': 'index.js',
    '@lit/reactive-element': 'reactive-element.js',
    tslib: 'tslib.es6.js',
  }).flatMap(([name, main]) => [
    [name, `/node_modules/${name}/${main}`],
    [`${name}/`, `/node_modules/${name}/`],
  ]),
]);

function pageOf({ kind, code }) {
  const loadsItself = /\.min\.js|(from|import) ['"]boardlets/.test(code);
  return `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
    <script type="importmap">${JSON.stringify({ imports })}</script>
    <script>addEventListener('widget-error', ({ detail }) => console.error(detail.message))</script>
    ${loadsItself ? '' : '<script defer src="boardlets.min.js"></script>'}
    <body>${kind === 'markup' ? code : `<script type="module">${code}</script>`}`;
}

/** Runs in the page. An element or attribute that does not exist would fail silently. */
async function findMistakes() {
  await new Promise((resolve) => setTimeout(resolve));
  const elements = [...document.querySelectorAll('*')].filter(({ localName }) =>
    localName.includes('-'),
  );
  return elements.flatMap((element) => {
    const known = customElements.get(element.localName)?.observedAttributes;
    if (!known) return `<${element.localName}> is not defined`;
    return element
      .getAttributeNames()
      .filter((name) => !known.includes(name) && !(name in HTMLElement.prototype))
      .filter((name) => !/^(class|data-.*|aria-.*)$/.test(name))
      .map((name) => `<${element.localName}> has no attribute ${name}`);
  });
}

describe('the code in the docs', () => {
  let browser, page, server, origin, html;

  before(async () => {
    server = createServer(async ({ url }, response) => {
      const body = url === '/dist/' ? html : await readFile(fileAt(url.slice(1))).catch(() => null);
      const type = url.endsWith('.js') ? 'text/javascript' : 'text/html';
      response.writeHead(body ? 200 : 404, { 'content-type': type }).end(body);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    origin = `http://127.0.0.1:${server.address().port}`;
    browser = await borrowBrowser();
    page = await browser.visit('about:blank');
    // Nothing leaves this machine: a file that the docs load from a host is our own copy of it.
    await page.route(
      (url) => url.origin !== origin,
      async (route) => {
        const name = basename(new URL(route.request().url()).pathname);
        const response = await route.fetch({ url: `${origin}/dist/${name}` });
        await route.fulfill({ response });
      },
    );
  });
  after(async () => {
    await browser.close();
    server.close();
  });

  async function runInBrowser(block) {
    html = pageOf(block);
    await page.goto(`${origin}/dist/`, { timeout: 60_000 });
    const mistakes = await page.evaluate(findMistakes);
    await page.evaluate(() => localStorage.clear());
    return [...mistakes, ...page.problems.splice(0)];
  }

  it('is found, in all three kinds', () => {
    assert.deepEqual(
      new Set(blocks.map(({ kind }) => kind)),
      new Set(['markup', 'engine', 'script']),
    );
  });

  it('would be caught if it were wrong', async () => {
    const code = '<l-game-board rules="x" levle="easy"></l-game-board><l-gmae></l-gmae>';
    assert.equal((await runInBrowser({ kind: 'markup', code })).length, 3);
    assert.deepEqual(await runInBrowser({ kind: 'script', code: 'throw Error("no")' }), ['no']);
    await assert.rejects(runInNode('console.log(1 + 1); // 3'), assert.AssertionError);
  });

  for (const block of blocks) {
    it(`runs at ${block.place}`, { skip: block.skip }, async () => {
      if (block.kind === 'engine') await runInNode(block.code);
      else assert.deepEqual(await runInBrowser(block), []);
    });
  }
});
