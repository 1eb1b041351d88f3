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

/** One finger on a touch screen. Real touches, unlike dispatched events, can scroll the page. */
export async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  const STEPS = 4;
  let clock = 0;

  // Each touch carries its own time, so that a busy machine cannot turn a swipe into a rest.
  const send = (type, point, afterMs) => {
    clock = type === 'touchStart' ? Math.max(Date.now(), clock + afterMs) : clock + afterMs;
    const touchPoints = point ? [point] : [];
    return session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: clock / 1000 });
  };

  /** Touches the first point, rests, slides through the others and lifts. */
  return async function touch([first, ...rest], { restMs = 0 } = {}) {
    await send('touchStart', first, 50);
    clock += restMs;
    let from = first;
    for (const to of rest) {
      for (let step = 1; step <= STEPS; step++) {
        const along = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / STEPS;
        await send('touchMove', { x: along('x'), y: along('y') }, 16);
      }
      from = to;
    }
    await send('touchEnd', null, 16);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
