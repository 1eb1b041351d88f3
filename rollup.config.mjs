import { readFileSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';

const banner = '/*! Boardlets, MIT licence. Includes Lit, (c) 2017 Google LLC, BSD-3-Clause. */';

/** Lets the builder carry finished scripts as text, since a page on `file://` cannot fetch them. */
const builtScripts = {
  name: 'built-scripts',
  resolveId: (id) => (id.startsWith('built:') ? `\0${id}` : null),
  load: (id) =>
    id.startsWith('\0built:')
      ? `export default ${JSON.stringify(readFileSync(`dist/${id.slice(7)}.min.js`, 'utf8'))};`
      : null,
};

const minifier = minifyTemplates({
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

/** The bundles share most of their modules, and minifying templates is slow. */
const minified = new Map();
const sharedMinifier = {
  name: minifier.name,
  transform(code, id) {
    if (!minified.has(id)) minified.set(id, minifier.transform.call(this, code, id));
    return minified.get(id);
  },
};

/** One classic script, made from the modules that `tsc` has written. */
const bundle = (name) => ({
  input: `dist/esm/bundles/${name}.js`,
  output: { file: `dist/${name}.min.js`, format: 'iife' },
  plugins: [
    builtScripts,
    nodeResolve({ browser: true }),
    sharedMinifier,
    terser({
      ecma: 2022,
      compress: { passes: 2 },
      // A page that declares no encoding would otherwise misread the Russian, or fail to run.
      format: { ascii_only: true, comments: false, preamble: banner },
    }),
  ],
});

const widgets = ['boardlets', 'l-game', 'empires', 'strength'];

// The builder comes last, because it holds some of the others.
export default [...widgets, 'embed', 'frame', 'scorm', 'xapi', 'builder'].map(bundle);
