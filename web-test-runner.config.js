import { chromeLauncher } from '@web/test-runner';
import { chromeArgs, findChrome } from './scripts/browser.js';

export default {
  files: 'test/elements/**/*.test.js',
  hostname: '127.0.0.1',
  nodeResolve: true,
  // Real input and animation frames stall in a tab that is not in front.
  concurrency: 1,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 10_000 } },
  // The test helpers bring a development copy of Lit, beside the one in our bundle.
  filterBrowserLogs: ({ args }) => !/Lit is in dev mode|Multiple versions of Lit/.test(args[0]),
  browsers: [
    chromeLauncher({ launchOptions: { executablePath: await findChrome(), args: chromeArgs } }),
  ],
};
