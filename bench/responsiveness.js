import { scriptTag, startBrowser } from '../test/support/pages.js';
import { report } from './report.js';

const TARGET_MS = 50;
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
  } finally {
    await browser.close();
  }
}
