// Redraws the README's picture from the README's own snippet. Run `npm run build` first.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { projectUrl, startBrowser } from '../test/support/pages.js';

const pathOf = (file) => fileURLToPath(projectUrl(file));

const [, snippet] = /```html\r?\n(.*?)```/s.exec(readFileSync(pathOf('README.md'), 'utf8'));
const style = '<style>body { margin: 0 24px; font-family: system-ui, sans-serif }</style>';
const markup = style + snippet.replace('boardlets.min.js', projectUrl('dist/boardlets.min.js'));

const browser = await startBrowser();
try {
  const page = await browser.open(markup, {
    viewport: { width: 780, height: 100 },
    deviceScaleFactor: 1.5,
    reducedMotion: 'reduce',
  });
  await page.getByRole('button', { name: /^B:/ }).click();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: pathOf('docs/images/l-game-puzzle.png'), fullPage: true });
} finally {
  await browser.close();
}
