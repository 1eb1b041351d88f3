import { chromeLauncher } from '@web/test-runner';
import {
  chromeArgs,
  findChrome,
  findFirefox,
  findWebKit,
  firefoxPrefs,
} from './scripts/browser.js';
import { freePort, HOST, loopbackOnly } from './scripts/loopback.js';
import { WebKitLauncher } from './scripts/webkit.js';

const puppeteer = (name, launchOptions) =>
  Object.assign(chromeLauncher({ launchOptions }), { name });

const launchers = {
  chromium: async () =>
    puppeteer('Chromium', { executablePath: await findChrome(), args: chromeArgs }),
  firefox: () =>
    puppeteer('Firefox', {
      browser: 'firefox',
      executablePath: findFirefox(),
      extraPrefsFirefox: firefoxPrefs,
    }),
  webkit: () => new WebKitLauncher(findWebKit()),
};

export default {
  files: 'test/elements/**/*.test.js',
  hostname: HOST,
  port: await freePort(),
  plugins: [loopbackOnly],
  nodeResolve: true,
  // Real input and animation frames stall in a tab that is not in front.
  concurrency: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 10_000 } },
  // The test helpers bring a development copy of Lit, beside the one in our bundle.
  filterBrowserLogs: ({ args }) => !/Lit is in dev mode|Multiple versions of Lit/.test(args[0]),
  browsers: [await launchers[process.env.BOARDLETS_BROWSER ?? 'chromium']()],
};
