// The builder and the pages that it exports, served from loopback and used as an author would.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { digestOf } from '../../dist/esm/core/random.js';
import { borrowBrowser, projectUrl } from './pages.js';

const TYPES = {
  '.zip': 'application/zip',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
};

export const fixture = (name) => readFile(new URL(projectUrl(`test/fixtures/${name}`)), 'utf8');

/** A browser, and a site that holds `dist/` and any article that a test publishes. */
export async function startSite() {
  const articles = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://site');
    const body =
      articles.get(pathname) ??
      (await readFile(new URL(projectUrl(`dist${pathname}`))).catch(() => null));
    response.statusCode = body ? 200 : pathname === '/favicon.ico' ? 204 : 404;
    response.setHeader('content-type', TYPES[extname(pathname)] ?? 'text/plain');
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const browser = await borrowBrowser();
  const pages = [];
  const tabs = {};

  /** A page that needs no `options` replaces the last such page of the same person. */
  async function openIn(tab, options, open) {
    // A page that stays loaded is known by its address, which the builder has changed.
    if (!options && tab === 'author')
      await tabs.author?.evaluate(() => history.replaceState(null, '', location.pathname));
    if (!options) await tabs[tab]?.close();
    const page = await open();
    if (options) pages.push(page);
    else tabs[tab] = page;
    return page;
  }

  /** Returns the address of a new page with this body. */
  function publish(body) {
    const path = `/article-${articles.size}.html`;
    const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">';
    articles.set(path, `<!doctype html><html lang="en">${head}<title>Test</title><body>${body}`);
    return origin + path;
  }

  const closePages = () => Promise.all(pages.splice(0).map((page) => page.close()));

  async function close() {
    await browser.close();
    server.closeAllConnections();
    server.close();
  }

  const visit = (url, options) => openIn('reader', options, () => browser.visit(url, options));

  /** Without `options`, a new builder takes the last one's place in a page that stays loaded. */
  function builder(options) {
    const url = `${origin}/builder.html`;
    const body = '<main><boardlets-builder></boardlets-builder></main>';
    return openIn('author', options, () =>
      options ? browser.visit(url, options) : browser.stage(url, body),
    );
  }

  return { origin, folder: browser.folder, visit, builder, publish, closePages, close };
}

export const section = (page, name) => page.getByRole('region', { name, exact: true });
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const field = (scope, name) => scope.getByRole('textbox', { name, exact: true });
export const menu = (scope, name) => scope.getByRole('combobox', { name, exact: true });
export const cell = (scope, name) =>
  scope.getByRole('gridcell', { name: new RegExp(`^${name}\\b`) });

export async function tap(scope, cells) {
  for (const name of cells.split(' ')) await cell(scope, name).click();
}

/** A click that begins a new gesture, even if the last one was on the same spot a moment ago. */
export async function press(target) {
  await target.evaluate(() => delete window[Symbol.for('boardlets.gesture')]?.last);
  await target.click();
}

/** Replaces the words in a box for prose. `fill` selects them in a way that its editor may not see in time. */
export async function rewrite(box, words) {
  await box.click();
  await box.press('Control+A');
  await box.press('Delete');
  if (words) await box.page().keyboard.insertText(words);
}

/** Waits for the preview and the verdicts, which follow a change in tasks of their own. */
export const settled = (page) =>
  page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });

export async function verdicts(page) {
  await settled(page);
  const texts = await page.locator('.option .verdict').allInnerTexts();
  return texts.map((text) => text.replace(/\s+/g, ' '));
}

/** An attribute of the widget in the preview. */
export async function attribute(page, name) {
  await settled(page);
  return page.locator('.shown > :last-child').getAttribute(name);
}

/** A well-formed link to a description that the builder would never write. */
export function fragmentOf(description, version = 1) {
  const data = deflateRawSync(JSON.stringify(description)).toString('base64url');
  return `v${version}.${data}.${digestOf(data)}`;
}

/** A button with a picture, or a line of the outline, by the start of its name. */
export const tile = (scope, name) =>
  scope.getByRole('button', { name: new RegExp(`^${name.replace(/[.?]/g, '\\$&')}( |$)`) }).first();

export async function goHome(page) {
  await page.locator('header.top').waitFor();
  if (await page.locator('header.working').count()) await press(button(page, 'All drafts'));
}

/** Begins something from the gallery. */
export async function make(page, name) {
  await goHome(page);
  await press(tile(page.locator('.offers'), name));
}

export async function addPart(page, name) {
  await press(page.getByRole('button', { name: /^Add (more|the first part|a part after)/ }));
  await press(tile(page.locator('.work .offers'), name));
}

export const PASTE_BOX = 'Paste an earlier snippet, iframe, shortcode or link';

/** Opens earlier work for editing. */
export async function paste(page, text) {
  await goHome(page);
  await press(button(page, 'Paste earlier work'));
  await field(page, PASTE_BOX).fill(text);
  await press(button(page, 'Open for editing'));
}

export const HOST = 'Address of the folder, such as myblog.com/boardlets';

const DESTINATIONS = {
  Shortcode: 'WordPress',
  Snippet: 'My own site',
  Link: 'A class or a message',
  Iframe: 'Canvas, Notion or Google Sites',
  Image: 'Medium or a newsletter',
  SCORM: 'Moodle or another learning platform',
  Paper: 'On paper',
  'HTML file': 'A file to send',
};

/** Goes to the steps for one export, and gives them. */
export async function publishAs(page, format) {
  await page.locator('header.working').waitFor();
  if (await page.locator('.workbench').count()) await press(button(page, 'Publish'));
  await press(tile(page.locator('.places'), DESTINATIONS[format]));
  await settled(page);
  return page.locator('.route');
}

export const backToEditing = (page) => press(button(page, 'Back to editing'));

/** The text of one export: `Snippet`, `Shortcode`, `Link` or `Iframe`, or an `Image`'s alt text. */
export async function exported(page, format) {
  const steps = await publishAs(page, format);
  const text = await field(steps, format === 'Image' ? 'Alt text' : format).inputValue();
  await backToEditing(page);
  return text;
}

/** The file that pressing this saves. */
export async function savedBy(target) {
  const [download] = await Promise.all([target.page().waitForEvent('download'), press(target)]);
  return Object.assign(await readFile(await download.path()), {
    name: download.suggestedFilename(),
  });
}

export async function downloaded(page, format, label) {
  const file = await savedBy(button(await publishAs(page, format), label));
  await backToEditing(page);
  return file;
}

/** The lines of the snippet that describe the widget, without its wrapping and fallbacks. */
export async function markup(page) {
  const snippet = await exported(page, 'Snippet');
  return snippet
    .split('\n')
    .map((line) =>
      line.replace(
        / data-reserved="" STYLE="[^"]*"|<puzzle-fallback>.*?<\/puzzle-fallback> ?/g,
        '',
      ),
    )
    .filter((line) => line && !/^<\/?(script|div|boardlets-box)\b/.test(line));
}

/** Everything that some publishing tool is known to rewrite. */
export const PROSE = `"Don't" say n<3 & {x} {{y}} [z] *a* _b_ \`c\` -- $1 (c) :) www.a.org \\ «Ёж» </script> 9x6 .... &amp; <b>`;

const escaped = PROSE.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** A loses, B wins and C draws. */
export const PUZZLE = `<l-game-puzzle position="..oR/B.oR/B.RR/BB..">
<puzzle-prompt>${escaped}</puzzle-prompt>
<puzzle-choice move="d2 d3 c4 d4">Corners are traps.</puzzle-choice>
<puzzle-choice move="b2 b3 c3 d3 c2-b1">Well done: ${escaped}</puzzle-choice>
<puzzle-choice move="b1 b2 b3 c3"></puzzle-choice>
</l-game-puzzle>`;

/** An author's label for the Hint button, which must come through every publishing tool. */
export const OWN_HINT = 'Hilf "mir" -- {{bitte}} [1] :)';

/** In German, with that label, and with plural forms, whose JSON has two braces in a row. */
export const REWORDED = `<digit-strength-puzzle lang="de" numbers="58 43" messages='${JSON.stringify(
  {
    hint: OWN_HINT,
    's-several-same': { one: 'Eine ist gleich.', other: '{count} sind gleich.' },
  },
)}'></digit-strength-puzzle>`;

export async function assertReworded(scope) {
  await button(scope, OWN_HINT).waitFor();
  assert.equal(await scope.locator('[part=prompt]').innerText(), 'Welche Zahl ist stärker?');
}

/** Its answers are B, then A. */
export const SET = `<puzzle-set view="list">
<h2>Warm-up</h2>
<p>Read: ${escaped}</p>
${PUZZLE}
<empires-puzzle layout="9C 4H 5C 9D / 5S AC 3D 2S / 2C KC 8S KS" owners=". . . . / . . . . / . clubs* spades spades*" turn="clubs">
<puzzle-choice move="a3 c3">Nines are strong.</puzzle-choice>
<puzzle-choice move="b2 c3"></puzzle-choice>
</empires-puzzle>
</puzzle-set>`;

export const choose = (scope, letter) =>
  scope.getByRole('button', { name: new RegExp(`^${letter}:`) }).click();

/** Answers `PUZZLE` rightly, and checks that its prose is what the author wrote. */
export async function solvePuzzle(scope) {
  const puzzle = scope.locator('l-game-puzzle');
  await choose(puzzle, 'B');
  assert.match(await puzzle.locator('[part=feedback]').innerText(), /^Right!/);
  const shown = (text) => puzzle.getByText(text, { exact: true }).filter({ visible: true }).count();
  assert.equal(await shown(PROSE), 1, await puzzle.textContent());
  assert.equal(await shown(`Well done: ${PROSE}`), 1);
  assert.equal(await shown('Corners are traps.'), 0);
}
