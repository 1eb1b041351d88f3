// Runs the page tests named on the command line in one process, which loads Playwright and starts
// Chromium once. Each file becomes a suite, so its top-level hooks stay its own.
import { after, describe } from 'node:test';
import { pathToFileURL } from 'node:url';
import { borrowBrowser } from './pages.js';

const browser = await borrowBrowser();

describe('pages', async () => {
  after(() => browser.close());
  for (const file of process.argv.slice(2)) {
    await new Promise((loaded) =>
      describe(file, () => import(pathToFileURL(file)).finally(loaded)),
    );
  }
});
