// Follows docs/guides/own-game.md as a reader would, for its test and for its pictures.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import MarkdownIt from 'markdown-it';
import { project, run } from './npm.js';

const guide = readFileSync(join(project, 'docs/guides/own-game.md'), 'utf8');
const tokens = new MarkdownIt({ html: true }).parse(guide, {});

/** Each code block, with the file that the paragraph before it says to save it as. */
const blocks = tokens.flatMap(({ type, info: language, content: code }, index) => {
  if (type !== 'fence') return [];
  const lead = tokens.slice(0, index).findLast((token) => token.type === 'inline').content;
  return { language, code, file: /Save this as `(.+)`:$/.exec(lead)?.[1] };
});

/** The markup that the guide puts in place of its first board. */
export const replay = blocks.find(({ language, file }) => language === 'html' && !file).code;

/** Saves the guide's files in an empty folder, and runs its commands there. */
export function followGuide(folder) {
  run(project, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
  for (const { language, code, file } of blocks) {
    if (file) writeFileSync(join(folder, file), code);
    if (language !== 'sh') continue;
    // `run` can start npm on any system, and npx is short for this.
    for (const line of code.trim().split('\n'))
      run(folder, ...line.replace(/^npx/, 'npm exec --').split(' '));
  }
}

/** The address of the guide's page, or of a copy that has other markup in place of its board. */
export function pageIn(folder, markup) {
  const file = join(folder, markup ? 'changed.html' : 'index.html');
  if (markup) {
    const page = readFileSync(join(folder, 'index.html'), 'utf8');
    writeFileSync(file, page.replace(/<tic-tac-toe-board.*<\/tic-tac-toe-board>/, markup));
  }
  return pathToFileURL(file).href;
}

/** Presses each cell in turn, and waits for the computer's reply or the end of the game. */
export async function playCells(page, ...cells) {
  for (const cell of cells) {
    await page.getByRole('button', { name: `${cell}: empty` }).click();
    await page.waitForFunction(() => {
      const { turn, result } = document.querySelector('tic-tac-toe-board').state;
      return turn === 'x' || result;
    });
  }
}
