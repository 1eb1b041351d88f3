// What a reader downloads through the loader, measured in a browser. The tests and the bench share it.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { projectUrl, scriptTag } from './pages.js';

export const gzippedSize = (url) => gzipSync(readFileSync(new URL(url)), { level: 9 }).length;

/** The most gzipped bytes that each file may have. */
export const FILE_BUDGETS = { 'dist/loader.min.js': 2000, 'dist/boardlets.min.js': 115_000 };

/** The most gzipped bytes that may be fetched until an English A, B or C puzzle has been answered. */
export const PUZZLE_BUDGETS = {
  'l-game-puzzle': 30_000,
  'empires-puzzle': 40_000,
  'digit-strength-puzzle': 26_000,
};

export const sizeOfFile = (path) => gzippedSize(projectUrl(path));

/** Opens a generated puzzle alone on a page, takes a hint, tries each choice, and adds up the scripts. */
export async function bytesToAnswer(browser, tag) {
  const page = await browser.open(`${scriptTag('loader')}<${tag} seed="1" edition="2"></${tag}>`);
  await page.locator('[part=controls] button', { hasText: 'Hint' }).click();
  for (const choice of await page.locator('[part=choice]').all()) await choice.click();
  const { solved, scripts } = await page.evaluate(
    (name) => ({
      solved: document.querySelector(name).state.solved,
      scripts: [...document.scripts].map(({ src }) => src),
    }),
    tag,
  );
  await page.close();
  if (!solved || page.problems.length > 0) throw new Error(`${tag} did not work: ${page.problems}`);
  return scripts.reduce((sum, url) => sum + gzippedSize(url), 0);
}
