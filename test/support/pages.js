// Whole pages in a real Chromium, for tests and benchmarks.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { chromium } from 'playwright-core';
import {
  chromeArgs,
  findChrome,
  findLeanChrome,
  leanChromeArgs,
  WHOLE_REPAINTS,
} from '../../scripts/browser.js';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const projectUrl = (path) => new URL(`../../${path}`, import.meta.url).href;

export const scriptTag = (bundle = 'boardlets') =>
  `<script defer src="${projectUrl(`dist/${bundle}.min.js`)}"></script>`;

const PATIENCE_MS = 60_000;

const launch = async (...args) =>
  chromium.launch({ executablePath: await findChrome(), args: [...chromeArgs, ...args] });

const launchLean = async (...args) =>
  chromium.launch({ executablePath: await findLeanChrome(), args: [...leanChromeArgs, ...args] });

async function newTab(browser, options) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(PATIENCE_MS);
  return page;
}

/** Ways to open pages. `page.problems` collects what a page logs as errors. */
function opener(getTab, release) {
  const folder = mkdtempSync(join(tmpdir(), 'boardlets-'));
  let pageCount = 0;

  /** A page with nothing in it yet, for a test that must listen before it loads one. */
  async function newPage(options = {}) {
    const page = await getTab(options);
    page.problems = [];
    page.on('pageerror', (error) => page.problems.push(error.message));
    page.on(
      'console',
      (message) => message.type() === 'error' && page.problems.push(message.text()),
    );
    return page;
  }

  async function visit(url, options) {
    const page = await newPage(options);
    // In a tab that has been used, a change of fragment alone would load nothing.
    if (url.includes('#')) await page.goto('about:blank');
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
    await release();
    rmSync(folder, { recursive: true, force: true });
  }

  return { newPage, visit, open, close, folder };
}

/** A Chromium of its own, which opens each page in a new context. */
export async function startBrowser(...args) {
  // Only a test run may trade the browser's usual set-up for speed.
  const browser = await (process.env.BOARDLETS_TESTING
    ? launchLean(WHOLE_REPAINTS, ...args)
    : launch(...args));
  return opener(
    (options) => newTab(browser, options),
    () => browser.close(),
  );
}

let shared;
let borrowers = 0;
const idleTabs = new Set();

/** An idle tab if one fits, since a new context costs as much as loading four pages. */
async function takeTab(browser, options) {
  const {
    viewport = { width: 1280, height: 720 },
    colorScheme = 'light',
    forcedColors = 'none',
    reducedMotion = 'reduce',
    stage,
    ...fixed
  } = options;
  const kind = JSON.stringify(fixed);
  const fitting = [...idleTabs].filter((tab) => tab.kind === kind);
  const idle = fitting.find((tab) => tab.stage === stage) ?? fitting[0];
  idleTabs.delete(idle);
  const tab = idle ?? Object.assign(await newTab(browser, { ...fixed, viewport }), { kind });
  if (tab.stage !== stage || tab.url() !== stage) tab.stage = undefined;
  try {
    if (!isDeepStrictEqual(tab.viewportSize(), viewport)) await tab.setViewportSize(viewport);
  } catch (error) {
    // Presenting asks for the full screen, which may be granted only after its test has ended.
    if (!/fullscreen window/.test(error.message)) throw error;
    await tab.context().close();
    return takeTab(browser, options);
  }
  await tab.emulateMedia({ media: null, colorScheme, forcedColors, reducedMotion });
  return tab;
}

async function giveBack(tab) {
  if (tab.isClosed()) return;
  const popups = tab
    .context()
    .pages()
    .filter((page) => page !== tab);
  await Promise.all(popups.map((popup) => popup.close()));
  for (const event of ['console', 'pageerror', 'request']) tab.removeAllListeners(event);
  await tab.unrouteAll({ behavior: 'ignoreErrors' });
  // The pointer would otherwise hover over whatever is shown next.
  await tab.mouse.move(-1, -1);
  await tab.evaluate(() => {
    // Widgets stop when they are removed, so nothing is stored after this.
    document.body?.replaceWith(document.createElement('body'));
    scrollTo(0, 0);
    // The next test's first tap is no part of this one's last.
    delete window[Symbol.for('boardlets.gesture')]?.last;
    try {
      localStorage.clear();
    } catch {
      // This page has no storage.
    }
  });
  idleTabs.add(tab);
}

/**
 * Like `startBrowser`, but every test file in a process shares one Chromium, and `page.close()`
 * keeps the tab for the next page. After a change that outlives a page, such as a fake clock, a
 * test must discard the tab with `page.context().close()`. Nothing glides unless it is asked to,
 * and screenshots cannot be compared pixel by pixel.
 */
export async function borrowBrowser() {
  borrowers++;
  const browser = await (shared ??= launchLean());
  const lent = new Set();

  async function lend(options) {
    const tab = await takeTab(browser, options);
    lent.add(tab);
    tab.close = async () => {
      if (!lent.delete(tab)) return;
      // Stored state is put in place only when a context begins, and cleared only by a script.
      const isSpent = options.storageState || options.javaScriptEnabled === false;
      await (isSpent ? tab.context().close() : giveBack(tab));
    };
    return tab;
  }

  const closePages = () => Promise.all([...lent].map((tab) => tab.close()));

  async function release() {
    await closePages();
    if (--borrowers > 0) return;
    shared = undefined;
    idleTabs.clear();
    await browser.close();
  }

  const pages = opener(lend, release);

  /**
   * Puts a body into the page at `url`. That is loaded once and then reused with its scripts warm,
   * so the test must leave its globals alone.
   */
  async function stage(url, body, options) {
    const page = await pages.newPage({ ...options, stage: url });
    if (!page.stage) await page.goto(url);
    page.stage = url;
    await page.evaluate((html) => {
      document.body.innerHTML = html;
    }, body);
    return page;
  }

  return { ...pages, stage, closePages };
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
