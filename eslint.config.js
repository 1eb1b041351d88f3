import js from '@eslint/js';
import * as lit from 'eslint-plugin-lit';
import * as wc from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Imports point one way: builder → elements → ui → engine. */
const layer = (folder, forbidden) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ group: forbidden, message: `src/${folder} must not depend on this layer.` }] },
    ],
  },
});
const tools = ['**/builder/**', '**/lms/**'];

export default defineConfig(
  { ignores: ['dist', 'site', 'storybook-static'] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/elements/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['src/**/*.ts'],
    extends: [
      typescript.configs.strictTypeChecked,
      lit.configs['flat/recommended'],
      wc.configs['flat/recommended'],
    ],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  layer('engine', ['lit', 'lit/*', '**/ui/**', '**/locales/**', '**/elements/**', ...tools]),
  layer('locales', ['**/ui/**', '**/elements/**', ...tools]),
  layer('ui', ['**/elements/**', ...tools]),
  layer('elements', tools),
  {
    files: ['src/engine/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'localStorage'] },
  },
);
