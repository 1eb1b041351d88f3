// Runs axe on every story of a built Storybook, light and dark, after the story's play step.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { startDevServer } from '@web/dev-server';
import axe from 'axe-core';
import { startBrowser } from '../test/support/pages.js';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

const folder = resolve(process.argv[2] ?? 'storybook-static');
const index = join(folder, 'index.json');
const entries = existsSync(index) ? Object.values(JSON.parse(readFileSync(index)).entries) : [];
const stories = entries.filter(({ type }) => type === 'story');
if (stories.length === 0) {
  console.error(`There are no stories in ${folder}. Run npm run build:storybook.`);
  process.exit(1);
}

/** In the page: shows a story, and returns whatever went wrong in rendering or playing it. */
function show(storyId) {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  const failures = ['storyMissing', 'storyThrewException', 'playFunctionThrewException'];
  return new Promise((done) => {
    for (const name of failures) channel.once(name, (error) => done([error?.message ?? name]));
    channel.once('storyFinished', ({ status }) => done(status === 'success' ? [] : [status]));
    setTimeout(() => done(['it never finished']), 120_000);
    channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
  });
}

/** In the page. The scheme changes in place, since a new render would undo the play step. */
async function audit(tags) {
  const host = document.querySelector('#storybook-root .host-page');
  const widgets = [...host.querySelectorAll('*')].filter(({ shadowRoot }) => shadowRoot);
  if (widgets.length === 0) return ['it shows no widget'];
  // A game that runs on would change under axe's hands.
  for (const widget of widgets) if (widget.state) widget.pause?.();
  await Promise.all(widgets.map(({ updateComplete }) => updateComplete));
  const found = [];
  for (const scheme of ['light', 'dark']) {
    host.classList.toggle('dark', scheme === 'dark');
    const { violations } = await window.axe.run(host, {
      runOnly: tags,
      resultTypes: ['violations'],
    });
    for (const { id, nodes } of violations) {
      found.push(
        `${scheme}: ${id} at ${nodes[0].target.flat().join(' ')}`,
        nodes[0].failureSummary,
      );
    }
  }
  host.classList.remove('dark');
  return found;
}

const server = await startDevServer({
  config: { rootDir: folder, hostname: '127.0.0.1', injectWebSocket: false },
  readCliArgs: false,
  readFileConfig: false,
  logStartMessage: false,
});
const browser = await startBrowser();
try {
  // The add-on's own run of axe would collide with ours.
  const url = `http://127.0.0.1:${server.config.port}/iframe.html?globals=a11y.manual:!true`;
  const page = await browser.visit(url, { reducedMotion: 'reduce' });
  await page.evaluate(() => window.__STORYBOOK_PREVIEW__.ready());
  await page.evaluate(axe.source);
  page.problems.length = 0;
  let failed = 0;
  for (const { id } of stories) {
    const found = await page.evaluate(show, id);
    if (found.length === 0) found.push(...(await page.evaluate(audit, WCAG_22_AA)));
    found.push(...page.problems.splice(0));
    if (found.length === 0) continue;
    failed++;
    console.error([id, ...found].join('\n  '));
  }
  console.log(`${stories.length - failed} of ${stories.length} stories pass, light and dark.`);
  process.exitCode = failed > 0 ? 1 : 0;
} finally {
  await browser.close();
  await server.stop();
}
