// Redraws the pictures of docs/guides/own-game.md from its own code. Run `npm run build` first.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { followGuide, pageIn, playCells, replay } from '../../test/support/own-game.js';
import { projectUrl, startBrowser } from '../../test/support/pages.js';

const VIEW = {
  viewport: { width: 480, height: 60 },
  deviceScaleFactor: 1.5,
  reducedMotion: 'reduce',
};

async function capture(page, name) {
  await page.locator('[part=status], [part=error]').waitFor();
  await page.mouse.move(0, 0);
  const path = fileURLToPath(projectUrl(`docs/images/own-game-${name}.png`));
  await page.screenshot({ path, fullPage: true });
}

const folder = mkdtempSync(join(tmpdir(), 'tic-tac-toe-'));
const browser = await startBrowser();
try {
  followGuide(folder);
  const show = (markup) => browser.visit(pageIn(folder, markup), VIEW);
  const game = await show();
  await playCells(game, 'a1', 'b1');
  await capture(game, 'play');
  await capture(await show(replay), 'replay');
  await capture(await show(replay.replace('b1', 'b2')), 'error');
} finally {
  await browser.close();
  rmSync(folder, { recursive: true, force: true });
}
