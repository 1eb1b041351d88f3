import { chromeLauncher } from '@web/test-runner';
import {
  leanChromeArgs,
  findLeanChrome,
  findFirefox,
  findWebKit,
  firefoxPrefs,
} from './scripts/browser.js';
import { sharedPages } from './scripts/shared-pages.js';
import { freePort, HOST, loopbackOnly } from './scripts/loopback.js';
import { WebKitLauncher } from './scripts/webkit.js';

// Starting a browser on a busy machine can outlast the 30 s that the tools allow.
const START_TIMEOUT = 180_000;

async function createPage({ context }) {
  const page = await context.newPage();
  page.setDefaultNavigationTimeout(START_TIMEOUT);
  return page;
}

function puppeteer(name, options) {
  const launchOptions = { ...options, timeout: START_TIMEOUT };
  return Object.assign(chromeLauncher({ launchOptions, createPage }), { name });
}

const launchers = {
  chromium: async () =>
    puppeteer('Chromium', {
      executablePath: await findLeanChrome(),
      // Gliding pieces are repainted at every frame. The other browsers let them glide.
      args: [...leanChromeArgs, '--force-prefers-reduced-motion'],
    }),
  firefox: () =>
    puppeteer('Firefox', {
      browser: 'firefox',
      executablePath: findFirefox(),
      extraPrefsFirefox: firefoxPrefs,
    }),
  webkit: () => new WebKitLauncher(findWebKit()),
};

const browser = process.env.BOARDLETS_BROWSER ?? 'chromium';

export default {
  // The other browsers load each file alone, which WebKit's driver needs.
  files: browser === 'chromium' ? sharedPages('test/elements') : 'test/elements/**/*.test.js',
  hostname: HOST,
  port: await freePort(),
  plugins: [loopbackOnly],
  nodeResolve: true,
  // Real input and animation frames stall in a tab that is not in front.
  concurrency: 1,
  browserStartTimeout: START_TIMEOUT,
  testsStartTimeout: START_TIMEOUT,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 30_000 } },
  // The test helpers bring a development copy of Lit, beside the one in our bundle.
  filterBrowserLogs: ({ args }) => !/Lit is in dev mode|Multiple versions of Lit/.test(args[0]),
  browsers: [await launchers[browser]()],
};
