// Loading a page and warming up its scripts takes longer than most files of element tests do.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path/posix';

const ENTRIES = 'node_modules/.cache/boardlets';

/** Scripts and translations cannot be unloaded, and a top-level hook would reach other files. */
const NEEDS_OWN_PAGE = /\/dist\/.*\.min\.js|registerTranslation|^(before|after)(Each)?\(/m;

/** The files for Web Test Runner: one entry for each folder of tests, and those that run alone. */
export function sharedPages(root) {
  const files = readdirSync(root, { recursive: true })
    .filter((file) => file.endsWith('.test.js'))
    .map((file) => `${root}/${file.replaceAll('\\', '/')}`)
    .sort();
  const loners = files.filter((file) => NEEDS_OWN_PAGE.test(readFileSync(file, 'utf8')));
  const sharers = files.filter((file) => !loners.includes(file));
  mkdirSync(ENTRIES, { recursive: true });
  const entries = [...new Set(sharers.map(dirname))].map((folder) => {
    const entry = `${ENTRIES}/${folder.replaceAll('/', '-')}.js`;
    const own = sharers.filter((file) => dirname(file) === folder);
    writeFileSync(entry, own.map((file) => `await import('/${file}');\n`).join(''));
    return entry;
  });
  return [...entries, ...loners];
}
