import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { pathToFileURL } from 'node:url';
import { scriptTag, startBrowser } from '../../support/pages.js';
import { settle } from './specimens.js';

/** A page with two dozen widgets takes many seconds to load on a busy machine. */
const PATIENCE_MS = 90_000;

/** A browser for one test file. */
export function useBrowser() {
  const browser = {};
  let started;
  let pageCount = 0;
  before(async () => (started = await startBrowser()));
  after(() => started.close());

  browser.visit = async (url, options) => {
    const page = await started.visit('about:blank', options);
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(url);
    return page;
  };
  browser.open = (body, options) => {
    const file = join(started.folder, `${++pageCount}.html`);
    const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">';
    writeFileSync(file, `<!doctype html><html lang="en">${head}<title>Test</title><body>${body}`);
    return browser.visit(pathToFileURL(file).href, options);
  };
  /** Opens markup with the script, once it has been drawn. Nothing glides unless asked to. */
  browser.show = async (body, options) => {
    const page = await browser.open(scriptTag() + body, { reducedMotion: 'reduce', ...options });
    await settle(page);
    return page;
  };
  return browser;
}

/** A page for one group of tests, at `.page`. */
export function usePage(open) {
  const host = {};
  before(async () => (host.page = await open()));
  after(() => host.page?.close());
  return host;
}
