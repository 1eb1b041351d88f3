import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { scriptTag, startBrowser } from '../test/support/pages.js';
import { median, report } from './report.js';

const COUNTS = [10, 100, 1000];
const RUNS = 3;
const IDLE_MS = 3000;
const MOUNTS = 1000;
const WARM_UP_MOUNTS = 200;

const CHESS = '<g-chess-board fen="start" interactive></g-chess-board>';
const BOARDS = {
  'l-game-board': '<l-game-board></l-game-board>',
  'empires-board': '<empires-board seed="1"></empires-board>',
};
const EVERY_WIDGET = `<l-game-board computer="all"></l-game-board>
<empires-board seed="1" computer="all"></empires-board>
<empires-board size="30x20" seed="1" computer="all"></empires-board>
<puzzle-set>
<l-game-puzzle seed="1"></l-game-puzzle>
<empires-puzzle seed="1"></empires-puzzle>
<digit-strength></digit-strength>
<digit-strength-puzzle seed="1"></digit-strength-puzzle>
</puzzle-set>`;

const chessSource = readFileSync(fileURLToPath(import.meta.resolve('gchessboard')), 'utf8');

/** A page with both libraries loaded, and Chromium's own counters for it. */
async function openPage(browser) {
  const page = await browser.open(
    `${scriptTag()}<style>g-chess-board{width:336px}</style><main></main>`,
  );
  await page.addScriptTag({ type: 'module', content: chessSource });
  await page.evaluate(() => customElements.whenDefined('g-chess-board').then(() => null));
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const metrics = async () => {
    const { metrics: list } = await session.send('Performance.getMetrics');
    return Object.fromEntries(list.map(({ name, value }) => [name, value]));
  };
  const collect = () => session.send('HeapProfiler.collectGarbage');
  return { page, metrics, collect };
}

/** Runs in the page: from markup to the end of the frame that shows it, with nothing left for later. */
async function show(markup) {
  const main = document.querySelector('main');
  main.innerHTML = markup;
  await Promise.all([...main.querySelectorAll('*')].map((each) => each.updateComplete));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** The main thread's processor time for each board, in a new page. */
async function firstRenderMs(browser, markup, count) {
  const { page, metrics } = await openPage(browser);
  const before = await metrics();
  await page.evaluate(show, markup.repeat(count));
  const after = await metrics();
  const drawn = await page.evaluate(
    () =>
      [...document.querySelector('main').children].filter((each) => each.offsetHeight > 200).length,
  );
  if (drawn !== count) throw new Error(`Only ${drawn} of ${count} boards were drawn`);
  await page.close();
  return (1000 * (after.ThreadTime - before.ThreadTime)) / count;
}

async function firstRender(browser) {
  const costs = { chess: [], ...Object.fromEntries(Object.keys(BOARDS).map((tag) => [tag, []])) };
  for (const count of COUNTS) {
    for (const [name, markup] of Object.entries({ chess: CHESS, ...BOARDS })) {
      const runs = [];
      while (runs.length < RUNS) runs.push(await firstRenderMs(browser, markup, count));
      costs[name].push(median(runs));
    }
  }
  const listed = (values, unit) => values.map((value) => value.toFixed(1)).join(' / ') + unit;
  report(`gchessboard, each of ${COUNTS.join(' / ')}`, listed(costs.chess, ' ms'));
  for (const tag of Object.keys(BOARDS)) {
    const ratios = costs[tag].map((ms, index) => ms / costs.chess[index]);
    const growth = costs[tag][2] / Math.min(costs[tag][0], costs[tag][1]);
    report(`${tag}, each of ${COUNTS.join(' / ')}`, listed(costs[tag], ' ms'));
    report('  against gchessboard', listed(ratios, '×'), '≤ 2×', Math.max(...ratios) <= 2);
    report(
      '  cost of each at 1,000, against fewer',
      `${growth.toFixed(2)}×`,
      '≤ 1.25×',
      growth <= 1.25,
    );
  }
}

async function idle(browser) {
  const { page, metrics } = await openPage(browser);
  const waiting = EVERY_WIDGET.replaceAll('computer="all"', 'computer="none"');
  await page.evaluate(show, waiting.repeat(10));
  await page.waitForTimeout(1000);
  const before = await metrics();
  await page.waitForTimeout(IDLE_MS);
  const after = await metrics();
  const ms = 1000 * (after.ScriptDuration - before.ScriptDuration);
  const passes =
    after.LayoutCount + after.RecalcStyleCount - before.LayoutCount - before.RecalcStyleCount;
  report(
    `Script time in ${IDLE_MS / 1000} idle seconds, 80 widgets`,
    `${ms.toFixed(1)} ms`,
    '0',
    ms === 0,
  );
  report('  style and layout passes', passes, '0', passes === 0);
  await page.close();
}

async function leaks(browser) {
  const { page, metrics, collect } = await openPage(browser);
  const levelAfter = async (mounts) => {
    await page.evaluate(
      async ([markup, times]) => {
        const main = document.querySelector('main');
        for (let mount = 0; mount < times; mount++) {
          main.innerHTML = markup;
          await new Promise((resolve) => setTimeout(resolve));
        }
      },
      [EVERY_WIDGET, mounts],
    );
    await page.evaluate(show, '');
    await collect();
    await collect();
    return metrics();
  };
  const before = await levelAfter(WARM_UP_MOUNTS);
  const after = await levelAfter(MOUNTS);
  const growth = after.JSHeapUsedSize / before.JSHeapUsedSize;
  const left = after.Nodes + after.JSEventListeners - before.Nodes - before.JSEventListeners;
  report(
    `Heap after ${MOUNTS} more mounts of every widget`,
    `${growth.toFixed(2)}×`,
    '≤ 1.1×',
    growth <= 1.1,
  );
  report('  nodes and listeners left behind', left, '0', left <= 0);
  await page.close();
}

export default async function load() {
  const browser = await startBrowser();
  try {
    for (const measure of [firstRender, idle, leaks]) await measure(browser);
  } finally {
    await browser.close();
  }
}
