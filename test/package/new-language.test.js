import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { menu, press, tile } from '../support/builder.js';
import { project, run } from '../support/npm.js';
import { startBrowser } from '../support/pages.js';
import { messagesOf } from '../support/translations.js';

const SOURCES = [
  'src',
  'languages',
  'scripts',
  'integrations',
  'examples/courses',
  'package.json',
  'tsconfig.json',
  'LICENSE',
  'THIRD-PARTY-NOTICES.md',
];

describe('a copy of the source with two more files in languages/', () => {
  let folder, browser;
  const built = (file) => pathToFileURL(join(folder, 'dist', file)).href;

  before(async () => {
    folder = mkdtempSync(join(tmpdir(), 'boardlets-language-'));
    for (const path of SOURCES)
      cpSync(join(project, path), join(folder, path), { recursive: true });
    symlinkSync(join(project, 'node_modules'), join(folder, 'node_modules'));
    const esperanto = { ...messagesOf('en'), hint: 'Konsilo', 'r-title': 'Klasa raporto' };
    // As Notepad may save it.
    writeFileSync(join(folder, 'languages/eo.json'), `\ufeff${JSON.stringify(esperanto)}\r\n`);
    writeFileSync(join(folder, 'languages/pt-AO.json'), '{ "hint": "Pista" }');
    run(folder, process.execPath, 'scripts/build.js');
    browser = await startBrowser();
  });
  after(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true, force: true });
  });

  const puzzleIn = (lang) =>
    browser.open(
      `<script defer src="${built('loader.min.js')}"></script><digit-strength-puzzle lang="${lang}" numbers="58 43"></digit-strength-puzzle>`,
    );

  it('has a loader that fetches the new language', async () => {
    await (await puzzleIn('eo')).getByRole('button', { name: 'Konsilo' }).waitFor();
  });

  it('fills the gaps in a variety from its language, which is itself unchanged', async () => {
    const portuguese = messagesOf('pt');
    const variety = await puzzleIn('pt-AO');
    await variety.getByRole('button', { name: 'Pista' }).waitFor();
    await variety.getByText(portuguese['s-ask-stronger']).waitFor();
    await (await puzzleIn('pt-BR')).getByRole('button', { name: portuguese.hint }).waitFor();
  });

  it('has a builder that offers it', async () => {
    const page = await browser.visit(`${built('builder.html')}?lang=en`);
    await press(tile(page.locator('.offers'), 'L-game puzzle'));
    await menu(page, 'Language').selectOption('eo');
    await page.locator('.shown').getByRole('button', { name: 'Konsilo' }).waitFor();
  });

  it('has a class report in it, and a file for programs', async () => {
    const page = await browser.visit(built('class.html'));
    await page.getByRole('combobox').selectOption('eo');
    await page.getByRole('heading', { name: 'Klasa raporto' }).waitFor();
    assert.equal(JSON.parse(readFileSync(new URL(built('messages/eo.json')))).hint, 'Konsilo');
  });
});
