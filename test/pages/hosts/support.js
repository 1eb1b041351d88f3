import { after, before } from 'node:test';
import { borrowBrowser, projectUrl, scriptTag } from '../../support/pages.js';
import { settle } from './specimens.js';

const STAGE = projectUrl('test/support/stage.html');

/** A browser for one test file. */
export function useBrowser() {
  const browser = {};
  before(async () => Object.assign(browser, await borrowBrowser()));
  after(() => browser.close());

  /** Opens markup with the script, once it has been drawn. Nothing glides unless asked to. */
  browser.show = async (body, options) => {
    const page = await browser.open(scriptTag() + body, options);
    await settle(page);
    return page;
  };
  /** Like `show` and quicker, for markup without scripts and tests that change no globals. */
  browser.mount = async (body, options) => {
    const page = await browser.stage(STAGE, body, options);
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
