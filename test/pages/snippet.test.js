import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { borrowBrowser, projectUrl } from '../support/pages.js';

describe('the snippet, as a whole file beside the script', () => {
  let browser;
  before(async () => {
    browser = await borrowBrowser();
    const copy = (path, name) =>
      copyFileSync(new URL(projectUrl(path)), join(browser.folder, name));
    copy('dist/boardlets.min.js', 'boardlets.min.js');
    copy('test/fixtures/snippet.html', 'snippet.html');
  });
  afterEach(() => browser.closePages());
  after(() => browser.close());

  const open = (options) =>
    browser.visit(pathToFileURL(join(browser.folder, 'snippet.html')).href, {
      reducedMotion: 'no-preference',
      ...options,
    });
  const choose = (page, letter) => page.getByRole('button', { name: `${letter}: L to` }).click();

  it('is a finished puzzle in which A loses, B wins and C draws', async () => {
    const page = await open();
    const feedback = page.locator('[part="feedback"]');
    const authorsWords = page.getByText('Corners are traps.');
    await page.getByText('You are red. Which move is best?').waitFor();
    assert.equal(await authorsWords.isVisible(), false);

    await choose(page, 'A');
    assert.match(await feedback.innerText(), /^Not this one\.\s+This loses at once/);
    assert.equal(await authorsWords.isVisible(), true);
    await choose(page, 'C');
    assert.match(await feedback.innerText(), /^Not this one\.\s+This only draws/);
    assert.equal(await authorsWords.isVisible(), false);
    await choose(page, 'B');
    assert.match(await feedback.innerText(), /^Right!.*You win on your next move\./s);
    assert.deepEqual(page.problems, []);
  });

  it('lets the reader play on, and the computer replies by itself', async () => {
    const page = await open();
    await choose(page, 'C');
    await page.getByRole('button', { name: 'Play on' }).click();
    await page.getByText('Tap or trace four cells').waitFor();
    assert.match(await page.locator('.unseen[data-say]').first().textContent(), /Blue: L to/);
    assert.deepEqual(page.problems, []);
  });

  it('shows the question and no feedback where scripts do not run', async () => {
    const page = await open({ javaScriptEnabled: false });
    assert.equal(await page.locator('div').innerText(), 'You are red. Which move is best?');
  });
});
