// The pages that are made from the repository's files: the manual, and whatever it links to.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { pageFor } from './addresses.js';
import { codeBlock } from './code.js';
import { LISTED } from './manual.js';
import { renderMarkdown } from './markdown.js';

const NOT_SOURCE = ['node_modules', 'dist', '.git', 'site'];

function folderAsMarkdown(path) {
  const items = readdirSync(path, { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.includes(name))
    .map((entry) => entry.name + (entry.isDirectory() ? '/' : ''))
    .map((name) => `- [\`${name}\`](/${encodeURI(`${path}/${name}`)})`);
  return `# \`${path}/\`\n\n${items.join('\n')}`;
}

function render(path, needs) {
  if (statSync(path).isDirectory()) return renderMarkdown(folderAsMarkdown(path), path, needs);
  const text = readFileSync(path, 'utf8');
  if (path.endsWith('.md')) return renderMarkdown(text, path, needs);
  const body = text.includes('\0')
    ? '<p>This file is not text, so it cannot be shown here.</p>'
    : codeBlock(text, posix.extname(path).slice(1));
  return { ...renderMarkdown(`# \`${path}\``, path, needs), body };
}

/** The site has no repository to send readers to, so a linked source file gets a page too. */
export function renderPages(alsoLinked) {
  const files = new Set([...LISTED, ...alsoLinked]);
  const pages = [];
  // A set's loop also visits what is added to it on the way.
  for (const file of files) {
    pages.push({ file, address: pageFor(file), ...render(file, (linked) => files.add(linked)) });
  }
  return pages;
}
