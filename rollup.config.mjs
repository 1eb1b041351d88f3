import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';

const banner = '/*! Boardlets, MIT licence. Includes Lit, (c) 2017 Google LLC, BSD-3-Clause. */';

/** One classic script, made from the modules that `tsc` has written. */
const bundle = (name) => ({
  input: `dist/esm/bundles/${name}.js`,
  output: { file: `dist/${name}.min.js`, format: 'iife' },
  plugins: [
    nodeResolve({ browser: true }),
    minifyTemplates({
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
    }),
    terser({
      ecma: 2022,
      compress: { passes: 2 },
      // A page that declares no encoding would otherwise misread the Russian, or fail to run.
      format: { ascii_only: true, comments: false, preamble: banner },
    }),
  ],
});

export default ['boardlets', 'l-game', 'empires', 'strength'].map(bundle);
