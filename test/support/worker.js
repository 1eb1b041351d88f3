// Runs the test files that scripts/test.js hands out, all in one process, so that modules are loaded
// and Chromium is started only once. Each file becomes a suite, so its hooks stay its own.
import { once } from 'node:events';
import { describe, mock } from 'node:test';
import { pathToFileURL } from 'node:url';

async function nextFile() {
  process.send('next');
  const [file] = await once(process, 'message');
  return file;
}

const browser =
  process.argv[2] === 'browser' && (await (await import('./pages.js')).borrowBrowser());
for (let file; (file = await nextFile());) {
  await describe(file, () => import(pathToFileURL(file)));
  // A mocked clock that outlived its file would slow every later one.
  mock.reset();
}
if (browser) await browser.close();
