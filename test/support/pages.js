// Whole pages in a real Chromium, for tests and benchmarks.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { chromeArgs, findChrome } from '../../scripts/browser.js';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const projectUrl = (path) => new URL(`../../${path}`, import.meta.url).href;

export const scriptTag = (bundle = 'boardlets') =>
  `<script defer src="${projectUrl(`dist/${bundle}.min.js`)}"></script>`;

export async function startBrowser() {
  const browser = await chromium.launch({ executablePath: await findChrome(), args: chromeArgs });
  const folder = mkdtempSync(join(tmpdir(), 'boardlets-'));
  let pageCount = 0;

  /** Opens an address in a context of its own. `page.problems` collects what the page logs as errors. */
  async function visit(url, options = {}) {
    const page = await browser.newPage(options);
    page.setDefaultTimeout(10_000);
    page.problems = [];
    page.on('pageerror', (error) => page.problems.push(error.message));
    page.on(
      'console',
      (message) => message.type() === 'error' && page.problems.push(message.text()),
    );
    await page.goto(url);
    return page;
  }

  /** Opens markup from `file://`. */
  function open(body, options) {
    const file = join(folder, `${++pageCount}.html`);
    const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">';
    writeFileSync(file, `<!doctype html><html lang="en">${head}<title>Test</title><body>${body}`);
    return visit(pathToFileURL(file).href, options);
  }

  async function close() {
    await browser.close();
    rmSync(folder, { recursive: true, force: true });
  }

  return { visit, open, close, folder };
}
