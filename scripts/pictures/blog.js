// Follows docs/guides/blog.md in the real builder, and draws its pictures. Run `npm run build` first.
import { fileURLToPath } from 'node:url';
import { unzipSync } from 'fflate';
import { button, choose, field, HOST, make, publishAs } from '../../test/support/builder.js';
import { rewrite, savedBy, section, settled } from '../../test/support/builder.js';
import { projectUrl, startBrowser } from '../../test/support/pages.js';
import { serveFiles } from '../../test/support/serve-files.js';

const MARGIN = 8;

const view = (width) => ({ viewport: { width, height: 900 }, reducedMotion: 'reduce' });

/** Saves the smallest part of the page that holds all of `targets`. */
async function draw(name, ...targets) {
  const page = targets[0].page();
  await page.mouse.move(0, 0);
  await page.evaluate('document.activeElement.blur(); scrollTo(0, 0)');
  const boxes = await Promise.all(targets.map((target) => target.boundingBox()));
  const x = Math.max(0, Math.min(...boxes.map((box) => box.x)) - MARGIN);
  const y = Math.max(0, Math.min(...boxes.map((box) => box.y)) - MARGIN);
  const width = Math.max(...boxes.map((box) => box.x + box.width)) + MARGIN - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) + MARGIN - y;
  const path = fileURLToPath(projectUrl(`docs/images/blog-${name}.png`));
  await page.screenshot({ path, fullPage: true, clip: { x, y, width, height } });
}

const postWith = (snippet) => `<!doctype html><html lang="en"><meta charset="utf-8">
<style>body { margin: 24px; font-family: Georgia, serif }</style>
<article>
<h1>A puzzle for your coffee break</h1>
<p>This one comes from Edward de Bono’s L-game.</p>
${snippet}
</article>`;

const files = {};
const blog = await serveFiles(files);
const browser = await startBrowser();
try {
  const builder = await browser.visit(`${projectUrl('dist/builder.html')}?lang=en`, view(960));
  await section(builder, 'Puzzles').locator('svg').first().waitFor();
  await draw('gallery', builder.locator('header.top'), section(builder, 'Puzzles'));

  await make(builder, 'L-game puzzle');
  await rewrite(field(builder, 'Question'), 'You are red. Can you find the winning move?');
  const choice = (letter) => builder.getByRole('group', { name: `Choice ${letter}` });
  await field(choice('A'), 'Feedback').fill('Corners are traps.');
  await field(choice('B'), 'Feedback').fill('Well done. The disc makes all the difference.');
  await settled(builder);
  await draw('editor', builder.locator('header.top'), section(builder, 'Position'));
  await draw('choices', choice('A'), choice('B'));

  const steps = await publishAs(builder, 'Snippet');
  const zip = await savedBy(button(steps, 'Download the files'));
  await field(steps, HOST).fill('example.org/boardlets');
  await settled(builder);
  await draw('publish', builder.locator('.places'), steps);

  // The post gets only what a blogger would have: the downloaded folder and the snippet.
  for (const [name, bytes] of Object.entries(unzipSync(zip))) files[`/${name}`] = bytes;
  await field(steps, HOST).fill(`${blog.origin}/boardlets`);
  await settled(builder);
  files['/post'] = postWith(await field(steps, 'Snippet').inputValue());
  const post = await browser.visit(`${blog.origin}/post`, view(780));
  await choose(post, 'B');
  await post.locator('[part=feedback]').waitFor();
  await draw('post', post.locator('article'));
} finally {
  await browser.close();
  blog.close();
}
