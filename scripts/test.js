// Runs the test suites named on the command line, or the usual ones, against the built package.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { findChrome } from './browser.js';

const node = (args, env) =>
  spawnSync(process.execPath, args, { stdio: 'inherit', env: { ...process.env, ...env } });

const nodeTests = (folder) =>
  node([
    '--test',
    '--test-reporter=spec',
    '--test-concurrency=1',
    ...readdirSync(folder, { recursive: true })
      .filter((file) => file.endsWith('.test.js'))
      .map((file) => `${folder}/${file}`),
  ]);

const elementTests = (browser) =>
  node(['node_modules/@web/test-runner/dist/bin.js'], { BOARDLETS_BROWSER: browser });

const chromiumSuites = {
  elements: () => elementTests('chromium'),
  pages: () => nodeTests('test/pages'),
};
const usualSuites = { engine: () => nodeTests('test/engine'), ...chromiumSuites };
const suites = {
  ...usualSuites,
  // These run only when named, so that `npm test` needs one browser.
  firefox: () => elementTests('firefox'),
  webkit: () => elementTests('webkit'),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(usualSuites);
const unknown = names.find((name) => !(name in suites));
if (unknown) {
  console.error(`There is no suite “${unknown}”. Choose from: ${Object.keys(suites).join(', ')}.`);
  process.exit(1);
}
if (names.some((name) => name in chromiumSuites)) process.env.CHROME_PATH = await findChrome();

const failed = names.filter((name) => suites[name]().status !== 0);
if (failed.length > 0) {
  console.error(`Failed suites: ${failed.join(', ')}`);
  process.exit(1);
}
