// Turns the TypeScript sources into minified classic scripts.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { minifySync as minifyAgain } from '@swc/core';
import { rolldown } from 'rolldown';
import { minifySync } from 'rolldown/utils';
import { withEagerCalls } from './eager-calls.js';
import { BUILT_IN, carrying } from './languages.js';

const OURS = '/*! Boardlets, MIT licence. */';
const WITH_LIT = '/*! Boardlets, MIT licence. Includes Lit, (c) 2017 Google LLC, BSD-3-Clause. */';

/** The syntax that all supported browsers parse, and that of what tells the others so. */
export const SYNTAX = { supported: 'es2022', oldest: 'es2019' };

const ONLY_IF_USED =
  /\/node_modules\/@?lit|\/src\/(core\/|kit\/(?!messages\/|added-script|language\/own-messages|prose\/(elements|move-note)|keeping\/.+-(keeper|extras)|articles\/move-ref|\w+\/en\.))/;

const templateMinifier = minifyTemplates({
  failOnError: true,
  exclude: 'node_modules/**',
  // Without these the minifier nests sibling SVG shapes and joins words.
  options: {
    minifyOptions: {
      keepClosingSlash: true,
      conservativeCollapse: true,
      removeEmptyAttributes: false,
    },
  },
});

/** The scripts share most of their modules, and minifying templates is slow. */
const minified = new Map();
const templates = {
  name: 'templates',
  transform: {
    filter: { id: /\.ts$/, code: /\b(html|svg|css)`/ },
    async handler(code, id) {
      if (!minified.has(id)) minified.set(id, templateMinifier.transform.call(this, code, id));
      // It leaves the spaces after commas in a function, such as `color-mix()`.
      return (await minified.get(id))?.code.replace(/\bcss`[^`]*`/g, (sheet) =>
        sheet.replaceAll(', ', ','),
      );
    },
  },
};

/** A module named `built:name` holds one of `values`. */
const built = (values) => ({
  name: 'built',
  resolveId: { filter: { id: /^built:/ }, handler: (id) => `\0${id}` },
  load: {
    filter: { id: /^\0built:/ },
    handler: (id) => `export default ${JSON.stringify(values[id.split(':')[1]])};`,
  },
});

/** A classic script runs only after the browser has been checked, so `define()` need not check it. */
const alreadyChecked = {
  name: 'already-checked',
  transform: {
    filter: { id: /kit[\\/]tags\.ts$/ },
    handler: (code) => code.replace('isTooOld()', 'false'),
  },
};

/** Our only decorator is `@option`, on fields, so the helper for every other kind is dead weight. */
const fieldDecorators = {
  name: 'field-decorators',
  renderChunk: (code) =>
    code.replace(
      /^(\t*)function __decorate\(.*?^\1}/ms,
      'function __decorate(decorators, target, key) { decorators[0](target, key); }',
    ),
};

const plainCssTag = {
  name: 'plain-css-tag',
  resolveId: {
    filter: { id: /^\.\/css-tag\.js$/ },
    handler: () => resolve('scripts/build/plain-css-tag.js'),
  },
};

/** These hooks let a page patch Lit for old browsers or server rendering. Our copy is ours alone. */
const noLitHooks = {
  name: 'no-lit-hooks',
  transform: {
    filter: { id: /node_modules[\\/]@?lit/ },
    handler: (code) => code.replace(/\w+\.\w+(Polyfill|Hydrate)Support\b/g, 'undefined'),
  },
};

/** Bundles, without minifying, and returns the chunks. */
export async function chunksOf(input, output, options = {}) {
  const { values = {}, plugins = [], target = SYNTAX.supported } = options;
  const build = await rolldown({
    input,
    platform: 'browser',
    preserveEntrySignatures: output.name ? 'strict' : false,
    transform: { target },
    plugins: [
      ...plugins,
      alreadyChecked,
      fieldDecorators,
      plainCssTag,
      noLitHooks,
      built(values),
      templates,
    ],
    // The kit's index would otherwise bring all of the kit to each file that uses any of it.
    treeshake: { moduleSideEffects: (id) => !ONLY_IF_USED.test(id.replaceAll('\\', '/')) },
    checks: { pluginTimings: false },
  });
  try {
    return (await build.generate({ comments: { legal: false }, ...output })).output;
  } finally {
    await build.close();
  }
}

/** A page that declares no encoding would misread anything but ASCII, or fail to run it. */
const inAscii = (code) =>
  code.replace(
    /[^\0-\x7f]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Each minifier finds savings that the other misses. What is switched off here compresses worse. */
const SECOND_PASS = {
  ecma: 2019,
  mangle: true,
  compress: { passes: 2, inline: 1, hoist_props: false, collapse_vars: false, sequences: false },
};

export function finished(source, target = SYNTAX.supported) {
  const { code, errors } = minifySync('script.js', source, { compress: { target } });
  if (errors.length > 0) throw new Error(errors.map(({ message }) => message).join('\n'));
  const { code: smallest } = minifyAgain(code, SECOND_PASS);
  return `${source.includes('litHtmlVersions') ? WITH_LIT : OURS}\n${inAscii(withEagerCalls(smallest))}`;
}

export function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** A whole script already holds the on-demand code, so it must have no way to fetch any. */
const neverFetch = {
  name: 'never-fetch',
  transform: {
    filter: { id: /on-demand\.ts$/ },
    handler: (code) => code.replace(/\bimport\('.+?'\)/g, 'Promise.reject()'),
  },
};

/**
 * The code of a script that needs no other. With a `name`, that variable holds its exports. Its
 * messages come in English and in `languages`.
 */
export async function codeOf(input, { name, plugins = [], languages = BUILT_IN, ...options } = {}) {
  const output = { format: 'iife', strict: true, name, generatedCode: { symbols: false } };
  const [{ code }] = await chunksOf(input, output, {
    ...options,
    plugins: [...plugins, neverFetch, carrying(languages)],
  });
  return code;
}

export async function writeScript(path, input, options = {}) {
  write(path, finished(await codeOf(input, options), options.target));
}
