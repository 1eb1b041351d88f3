// The checks that hold the code to the browsers would pass unnoticed if they refused nothing.
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { parse } from 'acorn';
import { Linter } from 'eslint';
import ts from 'typescript';
import typescript from 'typescript-eslint';
import { browserSupport } from '../../../scripts/browser-support/index.js';

describe('the linter', () => {
  const PAIRS = [
    ['document.body.checkVisibility()', 'document.body.getClientRects()'],
    ['document.querySelector("p")?.showPopover()', 'document.querySelector("p")?.focus()'],
    ['const { currentCSSZoom } = document.body', 'const { clientWidth } = document.body'],
    ['new Set().union(new Set())', '({ union: 1 }).union'],
    ['Object.groupBy([], String)', 'Object.hasOwn({}, "a")'],
    ['"a".isWellFormed()', '[1].toSorted()'],
    ['URL.canParse("a")', 'URL.createObjectURL(new Blob())'],
    ['new Intl.Segmenter()', 'new Intl.PluralRules()'],
    ['requestIdleCallback(() => 0)', 'structuredClone(0)'],
    ['addEventListener("scrollend", () => 0)', 'addEventListener("scroll", () => 0)'],
    ['html`<p @beforetoggle=${0}>`', 'html`<p @click=${0}>`'],
    ['html`<search></search>`', 'html`<dialog></dialog>`'],
    ['css`p:has(a) {}`', 'css`p:is(a) {}`'],
    ['css`p { & a { top: 0 } }`', 'css`@media print { a { top: 0 } }`'],
    ['css`p { .a { top: 0 } }`', 'css`p { top: 0 } .a { top: 0 }`'],
    ['css`p { text-wrap: balance }`', 'css`p { white-space: pre }`'],
    ['css`p { grid-template-rows: subgrid }`', 'css`p { grid-template-rows: auto }`'],
    ['css`p { --a: light-dark(red, red) }`', 'css`p { --a: color-mix(in srgb, red, red) }`'],
    ['css`@media print { p:has(a) {} }`', 'css`@supports selector(:has(a)) { p:has(a) {} }`'],
    ['css`p { top: 1lh }`', 'css`p { top: 1cqw }`'],
    ['css`@starting-style {}`', 'css`@layer a {}`'],
    ['css`@media (scripting: none) {}`', 'css`@media (hover: none) {}`'],
    ['css`p { user-select: none }`', 'css`p { user-select: none; -webkit-user-select: none }`'],
  ];
  const folder = mkdtempSync(join(tmpdir(), 'boardlets-'));
  let refusedLines;
  after(() => rmSync(folder, { recursive: true }));
  before(() => {
    const file = join(folder, 'sample.ts');
    const code = `${PAIRS.flat().join(';\n')};\nexport {};`;
    writeFileSync(file, code);
    const program = ts.createProgram([file], {
      target: ts.ScriptTarget.ESNext,
      strict: true,
      types: [],
    });
    const languageOptions = { parser: typescript.parser, parserOptions: { programs: [program] } };
    const config = { ...browserSupport[0], files: ['*.ts'], languageOptions };
    refusedLines = new Linter({ cwd: folder }).verify(code, config, file).map(({ line }) => line);
  });

  PAIRS.forEach(([refused], index) => {
    it(`refuses ${refused}`, () => {
      const verdicts = [1, 2].map((line) => refusedLines.includes(2 * index + line));
      assert.deepEqual(verdicts, [true, false]);
    });
  });
});

describe('the syntax', () => {
  const scripts = readdirSync('dist', { recursive: true }).filter(
    (file) => file.endsWith('.js') && !file.startsWith('esm'),
  );

  /** What ES2022 has, and Safari 15, Chrome 85 or Firefox 90 cannot parse. */
  const isLate = ({ type, regex, left }) =>
    type === 'StaticBlock' ||
    left?.type === 'PrivateIdentifier' ||
    (regex && (regex.flags.includes('d') || /\(\?<[=!]/.test(regex.pattern)));

  const hasLateSyntax = (node) =>
    typeof node === 'object' &&
    node !== null &&
    Boolean(isLate(node) || Object.values(node).some(hasLateSyntax));

  const treeOf = (file, ecmaVersion) =>
    parse(readFileSync(`dist/${file}`, 'utf8'), { ecmaVersion });

  it('of the parts is ES2022, which every supported browser parses', () => {
    const parts = scripts.filter((file) => file.startsWith('parts'));
    assert.ok(parts.length > 10);
    for (const file of parts) treeOf(file, 2022);
  });

  it('of the loader, and of what it fetches for an old browser, is ES2019', () => {
    const oldest = scripts.filter((file) => /loader|too-old/.test(file));
    assert.equal(oldest.length, 2);
    for (const file of oldest) treeOf(file, 2019);
  });

  it('of the bundles can be parsed by Safari 15, Chrome 85 and Firefox 90', () => {
    assert.ok(hasLateSyntax(parse('class A { static {} }', { ecmaVersion: 2022 })));
    const bundles = scripts.filter((file) => !file.startsWith('parts'));
    assert.ok(bundles.includes('boardlets.min.js'));
    assert.deepEqual(
      bundles.filter((file) => hasLateSyntax(treeOf(file, 2022))),
      [],
    );
  });
});
