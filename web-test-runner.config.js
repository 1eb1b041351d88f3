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
  filterBrowserLogs: ({ args }) => !String(args[0]).includes('Lit is in dev mode'),
  browsers: [
    chromeLauncher({ launchOptions: { executablePath: await findChrome(), args: chromeArgs } }),
  ],
};
