// The ESLint settings that hold the source to the browsers named in docs/browsers.md.
import { rule } from './rule.js';

export const SUPPORTED = { safari: 16.4, chrome: 111, firefox: 115 };
/** These must still be told that they are too old. */
const OLDEST = { safari: 12.1, chrome: 71, firefox: 65 };

export const browserSupport = [
  {
    files: ['src/**/*.ts', 'examples/nim/src/*.ts'],
    plugins: { boardlets: { rules: { 'browser-support': rule } } },
    rules: { 'boardlets/browser-support': ['error', SUPPORTED] },
  },
  {
    files: [
      'src/kit/{browser,stand-in,tags}.ts',
      'src/kit/{language/language-of,prose/unaided}.ts',
      'src/bundles/{loader,too-old/*}.ts',
    ],
    rules: { 'boardlets/browser-support': ['error', OLDEST] },
  },
];
