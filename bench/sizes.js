import {
  bytesToAnswer,
  FILE_BUDGETS,
  PUZZLE_BUDGETS,
  sizeOfFile,
} from '../test/support/downloads.js';
import { startBrowser } from '../test/support/pages.js';
import { TAGS } from '../test/support/translations.js';
import { report } from './report.js';

const OTHER_FILES = [
  'l-game',
  'empires',
  'strength',
  'how-to-play',
  'articles',
  'classroom',
  ...TAGS.map((tag) => `messages/${tag}`),
].map((name) => `dist/${name}.min.js`);

const inKilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

const reportSize = (name, bytes, budget) =>
  report(name, inKilobytes(bytes), budget && `≤ ${inKilobytes(budget)}`, bytes <= budget);

export default async function sizes() {
  const browser = await startBrowser();
  try {
    for (const [tag, budget] of Object.entries(PUZZLE_BUDGETS)) {
      reportSize(`Answering ${tag}, with the loader`, await bytesToAnswer(browser, tag), budget);
    }
  } finally {
    await browser.close();
  }
  for (const path of [...Object.keys(FILE_BUDGETS), ...OTHER_FILES]) {
    reportSize(`${path}, gzipped`, sizeOfFile(path), FILE_BUDGETS[path]);
  }
}
