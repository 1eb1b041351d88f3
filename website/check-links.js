// Finds the links of a built site that lead nowhere, and whatever it would load from another host.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { parse } from 'parse5';
import { isElsewhere } from './addresses.js';

function* elementsIn({ childNodes = [] }) {
  for (const node of childNodes) {
    if (node.attrs) yield node;
    yield* elementsIn(node);
  }
}

function read(file) {
  const page = { anchors: new Set(['']), links: [] };
  for (const { tagName, attrs } of elementsIn(parse(readFileSync(file, 'utf8')))) {
    for (const { name, value } of attrs) {
      if (name === 'id' || (name === 'name' && tagName === 'a')) page.anchors.add(value);
      if (name === 'href' || name === 'src')
        page.links.push({ href: value, loads: tagName !== 'a' });
    }
  }
  return page;
}

/** `promised` lists files that a later step will add. */
export function brokenLinks(folder, promised = []) {
  const files = readdirSync(folder, { recursive: true })
    .filter((file) => statSync(join(folder, file)).isFile())
    .map((file) => file.replaceAll('\\', '/'));
  // By name, and not by asking the disk, which may ignore the case of letters as no host does.
  const known = new Set([...files, ...promised]);
  const pages = new Map(
    files.filter((file) => file.endsWith('.html')).map((file) => [file, read(join(folder, file))]),
  );

  function faultOf({ href, loads }, from) {
    if (isElsewhere(href)) return loads && !href.startsWith('data:') && 'is on another host';
    if (href.startsWith('/')) return 'works only at the top of a host';
    const [, path, anchor = ''] = /^([^?#]*)[^#]*(?:#(.*))?$/s.exec(href);
    const to = path ? posix.join(posix.dirname(from), decodeURIComponent(path)) : from;
    if (!known.has(to)) return 'leads to no file';
    // The builder and the embed page keep their data after the #.
    if (to.startsWith('dist/') || !pages.has(to)) return false;
    return !pages.get(to).anchors.has(decodeURIComponent(anchor)) && 'leads to no heading';
  }

  return [...pages].flatMap(([from, { links }]) =>
    links.flatMap((link) => {
      const fault = faultOf(link, from);
      return fault ? `${from}: ${link.href} ${fault}.` : [];
    }),
  );
}
