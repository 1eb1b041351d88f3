// Runs the test suites named on the command line, or all of them, against the built package.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { findChrome } from './browser.js';

const nodeTests = (folder) => [
  '--test',
  '--test-reporter=spec',
  '--test-concurrency=1',
  ...readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.test.js'))
    .map((file) => `${folder}/${file}`),
];

const suites = {
  engine: () => nodeTests('test/engine'),
  elements: () => ['node_modules/@web/test-runner/dist/bin.js'],
  pages: () => nodeTests('test/pages'),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(suites);
const unknown = names.find((name) => !(name in suites));
if (unknown) {
  console.error(`There is no suite “${unknown}”. Choose from: ${Object.keys(suites).join(', ')}.`);
  process.exit(1);
}
if (names.some((name) => name !== 'engine')) process.env.CHROME_PATH = await findChrome();

const failed = names.filter(
  (name) => spawnSync(process.execPath, suites[name](), { stdio: 'inherit' }).status !== 0,
);
if (failed.length > 0) {
  console.error(`Failed suites: ${failed.join(', ')}`);
  process.exit(1);
}
