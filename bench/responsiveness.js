import { scriptTag, startBrowser } from '../test/support/pages.js';
import { HEAVIEST } from './probes/heaviest.js';
import { report } from './report.js';
import { longestTaskDuring } from './trace.js';

const TARGET_MS = 50;
const LIMIT_MS = 200;
const WATCH_MS = 10_000;
const DECOY_MS = 80;

const SCENES = [
  ['the 30 × 20 map runs', 'game="empires" size="30x20" seed="7" computer="all"'],
  ['hard thinks in Kings', 'seed="7" computer="all" level="hard"'],
];

/** Runs in the page. Chromium reports only tasks of over 50 ms, so none reported gives 0. */
async function longestTask({ watchMs, decoyMs }) {
  const durations = [0];
  const note = (entries) => durations.push(...entries.map(({ duration }) => duration));
  const observer = new PerformanceObserver((list) => note(list.getEntries()));
  observer.observe({ type: 'longtask' });
  setTimeout(() => {
    for (const end = performance.now() + decoyMs; performance.now() < end;);
  });
  await new Promise((resolve) => setTimeout(resolve, watchMs));
  note(observer.takeRecords());
  return Math.max(...durations);
}

const movesPlayed = (board) => board.state.index;
const shown = (ms) => (ms > 0 ? `${ms.toFixed(0)} ms` : `≤ ${TARGET_MS} ms`);

/** Runs in the page, in a task of its own. */
const mount = ({ tag, attributes }) =>
  new Promise((resolve) =>
    setTimeout(() => {
      const widget = document.createElement(tag);
      for (const [name, value] of Object.entries(attributes)) widget.setAttribute(name, value);
      document.body.append(widget);
      resolve(widget.updateComplete.then(() => widget.error?.code));
    }),
  );

/** The longest task from showing each of the heaviest widgets until the reader has used it. */
async function heaviestInput(browser) {
  for (const [name, tag, attributesOf, use, expected] of HEAVIEST) {
    const page = await browser.open(scriptTag());
    const attributes = attributesOf();
    const shown = await longestTaskDuring(page, async () => {
      const error = await page.evaluate(mount, { tag, attributes });
      if (error !== expected) throw new Error(`${name}: the error is ${error}, not ${expected}`);
    });
    const used = await longestTaskDuring(page, () => use(page));
    if (page.problems.length > 0) throw new Error(page.problems.join('\n'));
    const times = `${shown.toFixed(0)}, ${used.toFixed(0)} ms`;
    report(`Showing, using: ${name}`, times, `≤ ${LIMIT_MS} ms`, Math.max(shown, used) <= LIMIT_MS);
    await page.close();
  }
}

export default async function responsiveness() {
  const browser = await startBrowser();
  try {
    const blank = await browser.open('');
    const decoy = await blank.evaluate(longestTask, { watchMs: 500, decoyMs: DECOY_MS });
    report(`Control: a task of ${DECOY_MS} ms`, shown(decoy), 'detection', decoy > TARGET_MS);
    await blank.close();

    for (const [name, attributes] of SCENES) {
      const page = await browser.open(
        `${scriptTag('empires')}<empires-board ${attributes}></empires-board>`,
      );
      const board = page.locator('empires-board');
      await board.evaluate((element) => element.updateComplete);
      const before = await board.evaluate(movesPlayed);
      const ms = await page.evaluate(longestTask, { watchMs: WATCH_MS, decoyMs: 0 });
      const moves = (await board.evaluate(movesPlayed)) - before;
      if (page.problems.length > 0) throw new Error(page.problems.join('\n'));
      if (!(moves > 0)) throw new Error(`Nothing was played while ${name}`);
      report(`Longest task while ${name}`, shown(ms), `≤ ${TARGET_MS} ms`, ms <= TARGET_MS);
      report('  moves played meanwhile', moves);
      await page.close();
    }
    await heaviestInput(browser);
  } finally {
    await browser.close();
  }
}
