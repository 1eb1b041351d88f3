// Runs the test suites named on the command line, or the usual ones, against the built package.
// Suites are split into jobs that run side by side, and each job's report is printed as it ends.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { stripVTControlCharacters } from 'node:util';
import { findLeanChrome } from './browser.js';

const CORES = Math.min(availableParallelism(), 4);
// A browser test often waits for a frame, which leaves time for one more job.
const JOBS_AT_ONCE = CORES + 1;

const testsIn = (...folders) =>
  folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => file.endsWith('.test.js'))
      .map((file) => `${folder}/${file}`)
      .sort(),
  );

const nodeTests = (file) => ({ args: ['--test-reporter=spec', file] });

/** A few processes take files from one queue. Long files tend to be slow, so they go first. */
function workers(count, files, ...args) {
  const queue = files.sort((a, b) => statSync(b).size - statSync(a).size);
  return Array(count).fill({
    args: ['--test-reporter=spec', 'test/support/worker.js', ...args],
    queue,
  });
}

const elementTests = (browser) => [
  { args: ['node_modules/@web/test-runner/dist/bin.js'], env: { BOARDLETS_BROWSER: browser } },
];

const chromiumSuites = {
  elements: () => elementTests('chromium'),
  pages: () => workers(JOBS_AT_ONCE, testsIn('test/pages'), 'browser'),
};
// Page tests come last, since their workers can share out whatever is left as others finish.
const usualSuites = {
  engine: () => workers(1, testsIn('test/engine', 'test/state')),
  ...chromiumSuites,
};
const suites = {
  ...usualSuites,
  // These run only when named, so that `npm test` needs one browser and no package registry.
  package: () => testsIn('test/package').map(nodeTests),
  platforms: () => testsIn('test/platforms').map(nodeTests),
  firefox: () => elementTests('firefox'),
  webkit: () => elementTests('webkit'),
};

/** Reads the last totals of either node:test or Web Test Runner. */
function countsIn(report) {
  const text = stripVTControlCharacters(report);
  const last = (pattern) => Number([...text.matchAll(pattern)].at(-1)?.[0] ?? 0);
  return {
    passed: last(/(?<=^ℹ pass )\d+|\d+(?= passed, )/gm),
    failed: last(/(?<=^ℹ fail )\d+|(?<= passed, )\d+/gm) + last(/(?<=^ℹ cancelled )\d+/gm),
  };
}

async function run({ suite, args, env, queue }) {
  const child = spawn(process.execPath, args, {
    stdio: ['ignore', 'pipe', 'pipe', queue ? 'ipc' : 'ignore'],
    env: { ...process.env, BOARDLETS_TESTING: '1', ...env },
  });
  child.on('message', () => child.send(queue.shift() ?? ''));
  let report = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (report += text));
  }
  const [code] = await once(child, 'close');
  const { passed, failed } = countsIn(report);
  const isOk = code === 0;
  if (isOk) console.log(report.replace(/^.*ℹ .*\n/gm, '').trimEnd());
  // A job can also fail outside any test.
  return { suite, report, passed, failed: isOk ? failed : Math.max(failed, 1) };
}

function totalOf(results) {
  const sum = (count) => results.reduce((total, result) => total + result[count], 0);
  return `${sum('passed')} passed, ${sum('failed')} failed`;
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(usualSuites);
const unknown = names.find((name) => !(name in suites));
if (unknown) {
  console.error(`There is no suite “${unknown}”. Choose from: ${Object.keys(suites).join(', ')}.`);
  process.exit(1);
}
if (names.some((name) => name in chromiumSuites || ['package', 'platforms'].includes(name)))
  process.env.CHROME_PATH = await findLeanChrome();

console.log(`Running ${names.join(', ')}.`);
const waiting = names.flatMap((suite) => suites[suite]().map((job) => ({ ...job, suite })));
const results = [];
await Promise.all(
  Array.from({ length: JOBS_AT_ONCE }, async () => {
    while (waiting.length > 0) results.push(await run(waiting.shift()));
  }),
);

const failures = results.filter(({ failed }) => failed > 0);
for (const { report } of failures) console.log(report);
console.log();
for (const name of names) {
  console.log(`${name}: ${totalOf(results.filter(({ suite }) => suite === name))}`);
}
console.log(`${totalOf(results)} in ${Math.round(process.uptime())} s`);
if (failures.length > 0) process.exitCode = 1;
