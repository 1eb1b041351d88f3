// Writes the manual, the examples, the builder and Storybook to site/, for any static host.
// With --no-storybook it leaves out Storybook, which takes most of the time.
import { execSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { buildSite } from '../website/build.js';

const { values } = parseArgs({ options: { 'no-storybook': { type: 'boolean' } } });
const hasStorybook = !values['no-storybook'];

const problems = await buildSite('site', { hasStorybook });
if (problems.length > 0) {
  console.error(['The site is not fit to publish:', ...problems].join('\n  '));
  process.exit(1);
}
if (hasStorybook) {
  execSync('storybook build --quiet --output-dir site/storybook', { stdio: 'inherit' });
}
console.log('The site is in site/. Open site/index.html to read it.');
