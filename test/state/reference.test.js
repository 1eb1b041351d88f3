// docs/elements.md is generated from the manifest, and the manifest from the doc comments.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { sourceFiles } from '../../scripts/build/sources.js';
import { withLinks } from '../../scripts/reference/links.js';
import { COMMAND, PAGE, readElements, referenceOf } from '../../scripts/reference/page.js';

const LISTS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'];
const elements = readElements();

/** What the widgets' code names, without its comments, that no element has in this list. */
function unlisted(list, pattern) {
  const listed = elements.flatMap((element) => element[list] ?? []).map(({ name }) => name);
  const used = sourceFiles
    .filter((file) => !file.startsWith('src/builder/'))
    .map((file) => readFileSync(file, 'utf8').replace(/\/\*\*.*?\*\//gs, ''))
    .flatMap((source) => [...source.matchAll(pattern)].flatMap(([, names]) => names.split(' ')));
  assert.ok(used.length > 0, `${pattern} finds nothing`);
  return [...new Set(used)].filter((name) => !listed.includes(name));
}

describe('the element reference', () => {
  it('has a description of everything, and an example of each element', () => {
    const missing = elements.flatMap((element) => {
      const items = [element, ...LISTS.flatMap((list) => element[list] ?? [])];
      const names = items.filter(({ description }) => !description).map(({ name }) => name);
      if (!element.example?.includes(`</${element.tagName}>`)) names.push('@example');
      return names.map((name) => `<${element.tagName}> ${name}`);
    });
    assert.ok(
      missing.length === 0,
      `Write doc comments for ${missing.join(', ')}, and run: ${COMMAND}`,
    );
  });

  it('is up to date', async () => {
    const committed = readFileSync(PAGE, 'utf8').replaceAll('\r\n', '\n');
    const isCurrent = committed === (await referenceOf(elements));
    assert.ok(isCurrent, `docs/elements.md is stale. Run: ${COMMAND}`);
  });

  it('names every attribute, member, event, part and CSS property', () => {
    const page = readFileSync(PAGE, 'utf8');
    const absent = elements
      .flatMap((element) => LISTS.flatMap((list) => element[list] ?? []))
      .map(({ name, attribute }) => attribute ?? name)
      .filter((name) => name && !new RegExp(`^\\| \`${name}[\`(]`, 'm').test(page));
    assert.deepEqual(absent, []);
  });

  it('has each part that the source names', () => {
    assert.deepEqual(unlisted('cssParts', /\bpart="([\w -]+)"/g), []);
  });

  it('has each CSS property that the source reads, but for a private one', () => {
    const pattern = /var\(\s*(--boardlets-[\w-]*\w)\s*[,)]/g;
    assert.deepEqual(unlisted('cssProperties', pattern), ['--boardlets-prose']);
  });

  it('refuses a pointer to a heading that does not exist', () => {
    assert.equal(withLinks('docs/theming.md#text-size.'), '[Text size](theming.md#text-size).');
    assert.throws(() => withLinks('docs/theming.md#nowhere'), /theming\.md#nowhere/);
  });
});
