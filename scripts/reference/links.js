// A doc comment names a page of the manual by its path, which reads well in an editor's tooltip.
import { readFileSync } from 'node:fs';
import { slug } from 'github-slugger';

function linkTo(path, page, anchor) {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');
  const headings = [...text.matchAll(/^#+ (.+)$/gm)].map(([, heading]) => heading);
  const heading = anchor ? headings.find((each) => slug(each) === anchor) : headings[0];
  if (!heading) throw new Error(`A doc comment points to ${path}, but there is no such heading.`);
  return `[${heading}](${path.slice('docs/'.length)})`;
}

/** Turns each `docs/page.md#anchor` into a link that is named after its heading. */
export const withLinks = (text) => text.replace(/docs\/([\w/-]+\.md)(?:#([\w-]+))?/g, linkTo);
