// Runs the files of page tests that scripts/test.js hands out, all in one process, which loads
// Playwright and starts Chromium once. Each file becomes a suite, so its hooks stay its own.
import { once } from 'node:events';
import { describe } from 'node:test';
import { pathToFileURL } from 'node:url';
import { borrowBrowser } from './pages.js';

async function nextFile() {
  process.send('next');
  const [file] = await once(process, 'message');
  return file;
}

const browser = await borrowBrowser();
for (let file; (file = await nextFile());) {
  await describe(file, () => import(pathToFileURL(file)));
}
await browser.close();
