// Redraws the pictures that belong to no guide, the first from the README's own snippet. Run
// `npm run build` first.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { projectUrl, scriptTag, startBrowser } from '../../test/support/pages.js';

const pathOf = (file) => fileURLToPath(projectUrl(file));

const [, snippet] = /```html\r?\n(.*?)```/s.exec(readFileSync(pathOf('README.md'), 'utf8'));
const style = '<style>body { margin: 0 24px; font-family: system-ui, sans-serif }</style>';
const markup = style + snippet.replace('boardlets.min.js', projectUrl('dist/boardlets.min.js'));

const { layout, order, turns } = JSON.parse(
  readFileSync(pathOf('test/fixtures/kings-game-1.json'), 'utf8'),
);
const moves = turns.slice(0, 8).map(({ move }) => move);
const kings = `${style}${scriptTag()}<style>::part(chart) { display: none }</style>
<empires-board layout="${layout}" order="${order}" moves="${moves}">
</empires-board>`;

const view = (width) => ({
  viewport: { width, height: 100 },
  deviceScaleFactor: 1.5,
  reducedMotion: 'reduce',
});

const browser = await startBrowser();
try {
  const page = await browser.open(markup, view(780));
  await page.getByRole('button', { name: /^B:/ }).click();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: pathOf('docs/images/l-game-puzzle.png'), fullPage: true });

  const table = await browser.open(kings, view(900));
  for (const cell of [3, 9, 13, 29]) await table.locator(`[data-cell="${cell}"]`).click();
  await table.mouse.move(0, 0);
  await table.screenshot({ path: pathOf('docs/images/empires-board.png'), fullPage: true });

  const builder = await browser.visit(`${projectUrl('dist/builder.html')}?lang=en#new=l-game-2`, {
    viewport: { width: 1280, height: 780 },
    reducedMotion: 'reduce',
  });
  await builder.getByRole('button', { name: /^7\. / }).click();
  await builder.locator('.shown l-game-puzzle [part=choice]').first().waitFor();
  await builder.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
  await builder.screenshot({ path: pathOf('docs/images/builder.png') });

  const wording = await browser.visit(`${projectUrl('dist/builder.html')}?lang=en`, {
    viewport: { width: 1100, height: 820 },
    reducedMotion: 'reduce',
  });
  await wording.getByRole('button', { name: /^L-game puzzle/ }).click();
  await wording.getByRole('combobox', { name: 'Language', exact: true }).selectOption('de');
  await wording.getByText('Change the wording').click();
  await wording.getByRole('textbox', { name: 'Find a message' }).fill('Tipp');
  await wording.locator('[data-key=hint] textarea').fill('Hilf mir');
  await wording.locator('.shown').getByText('Hilf mir').waitFor();
  await wording
    .locator('.language')
    .evaluate((menu) => scrollBy(0, menu.getBoundingClientRect().top - 130));
  await wording.screenshot({ path: pathOf('docs/images/wording.png') });
} finally {
  await browser.close();
}
