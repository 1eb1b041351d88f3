// Builds the site, all but Storybook, with Eleventy. It runs from the top of the repository.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import Eleventy from '@11ty/eleventy';
import { COPIED, isCopied, rootFrom } from './addresses.js';
import { bar, barHead, withBar } from './bar.js';
import { brokenLinks } from './check-links.js';
import { codeBlock } from './code.js';
import { GROUPS } from './contents.js';
import { manualFiles, unlisted } from './manual.js';
import { renderPages } from './pages.js';

function copyFiles(folder) {
  const filter = (path) => isCopied(relative('.', path).replaceAll('\\', '/'));
  for (const path of COPIED) cpSync(path, join(folder, path), { recursive: true, filter });
  cpSync('website/assets', join(folder, 'assets'), { recursive: true });

  // The class report gets no bar, because teachers save that page and use it anywhere.
  const examples = readdirSync(join(folder, 'examples'), { recursive: true })
    .filter((file) => file.endsWith('.html'))
    .map((file) => `examples/${file.replaceAll('\\', '/')}`);
  for (const address of [...examples, 'dist/builder.html']) {
    writeFileSync(join(folder, address), withBar(readFileSync(address, 'utf8'), address));
  }
}

function writePages(folder, pages, hasStorybook) {
  const groups = GROUPS.map(({ name, files }) => ({
    name,
    pages: files.map((file) => pages.find((page) => page.file === file)),
  }));
  const inOrder = groups.flatMap((group) => group.pages);
  const placeOf = (file) => {
    const index = inOrder.findIndex((page) => page.file === file);
    const group = GROUPS.find(({ files }) => files.includes(file))?.name;
    return group && { group, previous: inOrder[index - 1], next: inOrder[index + 1] };
  };

  return new Eleventy('website/templates', folder, {
    quietMode: true,
    configPath: false,
    config(eleventy) {
      eleventy.addGlobalData('site', { pages, groups, hasStorybook });
      const filters = { bar, barHead, codeBlock, placeOf, rootFrom };
      for (const [name, filter] of Object.entries(filters)) eleventy.addFilter(name, filter);
    },
  }).write();
}

/** Replaces `folder` with the site, and returns a sentence for each thing that is wrong with it. */
export async function buildSite(folder, { hasStorybook = false } = {}) {
  const pages = renderPages(['LICENSE', 'THIRD-PARTY-NOTICES.md']);
  rmSync(folder, { recursive: true, force: true });
  copyFiles(folder);
  await writePages(folder, pages, hasStorybook);
  return [
    ...unlisted(manualFiles()),
    ...pages.flatMap(({ problems }) => problems),
    ...new Set(brokenLinks(folder, hasStorybook ? ['storybook/index.html'] : [])),
  ];
}
