// Where each file of the repository is on the site. Every link is relative and names a file, so
// that the site works under any path and from the disk.
import { existsSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { LISTED } from './manual.js';

export const COPIED = ['examples', 'dist', 'docs/images', 'LICENSE', 'THIRD-PARTY-NOTICES.md'];
// Nim is a package to read and build, and not a page.
const LEFT_OUT = /^(examples\/(nim|tsconfig\.json)|dist\/(esm|\.built))(\/|$)/;

export const isCopied = (path) =>
  COPIED.some((top) => `${path}/`.startsWith(`${top}/`)) && !LEFT_OUT.test(path);

export const isElsewhere = (href) => /^([a-z][a-z\d+.-]*:|\/\/)/i.test(href);

/** The way from a page back to the top of the site, such as `../../`. */
export const rootFrom = (page) => '../'.repeat(page.split('/').length - 1);

/** The page that shows a file or folder. GitHub Pages leaves out names that start with a dot. */
export function pageFor(path) {
  if (LISTED.includes(path)) return path.replace(/\.md$/, '.html');
  return `source/${path.replace(/(^|\/)\./g, '$1dot-')}.html`;
}

const STAND_INS = {
  '.': 'index.html',
  docs: 'docs/index.html',
  examples: 'examples/index.html',
  'examples/courses': 'examples/index.html#courses',
};

/** Pages and pictures open as they are. A browser would download a text file, or show it raw. */
const opensAsItIs = (path) =>
  isCopied(path) && statSync(path).isFile() && /^dist\/|\.(html|png|jpg|svg|webp|gif)$/.test(path);

/**
 * Turns a link in `file` that works on GitHub into one that works on the site. `needs` is told of
 * each file that must have a page. A link to nothing is left alone, for the link check to report.
 */
export function siteLink(href, file, needs) {
  if (isElsewhere(href) || href.startsWith('#')) return href;
  const [, written, rest] = /^([^?#]*)(.*)$/.exec(href);
  const from = written.startsWith('/') ? '.' : posix.dirname(file);
  const path = posix.join(from, decodeURI(written)).replace(/\/$/, '');
  if (path.startsWith('..') || !existsSync(path)) return href;

  const linkTo = (to) => posix.relative(posix.dirname(pageFor(file)), to) + rest;
  if (!rest && Object.hasOwn(STAND_INS, path)) return linkTo(STAND_INS[path]);
  if (opensAsItIs(path)) return linkTo(path);
  needs(path);
  return linkTo(pageFor(path));
}
