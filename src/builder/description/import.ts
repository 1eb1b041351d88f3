import { editors } from '../../kit/editor/editor.js';
import {
  checkDescription,
  isWidget,
  MOST_ITEMS,
  newSetOptions,
  pageTitleOf,
  type Description,
} from './description.js';
import { decodeLink } from './link.js';
import { problem } from './problems.js';
import { contentOf, type Paragraph } from './prose.js';
import { isSet, MarkupReader, type Losses } from './reader.js';
import { checkSize } from './size.js';
import { oneLine } from './words.js';

export const LONGEST_PASTE = 2_000_000;

/** The whole bundle, the loader, or one subject's bundle, whose name is a part of its tags. */
function isOurScript(src: string): boolean {
  // A path that climbs out of its page's folder leads somewhere else from any other page.
  if (src.startsWith('../')) return false;
  const name = /(?:^|\/)([a-z]+(?:-[a-z]+)*)[^/]*\.js(?:\?|$)/.exec(src)?.[1];
  const tags = [...editors].flatMap(([tag, { script }]) => (script ? [] : [tag]));
  return ['boardlets', 'loader', ...tags].some((known) => `-${known}-`.includes(`-${name ?? ''}-`));
}

export interface Imported {
  description: Description;
  /** Where the script is hosted, if the text says. */
  script?: string;
  /** Where the embed page is hosted, if the text says. */
  page?: string;
  losses: Losses;
}

type Content = (Paragraph | Element)[];

const holdsWidget = (piece: Content[number]) =>
  piece instanceof Element && isWidget(piece.localName);

/** A lesson runs from its title, the heading above its first widget, to its last. The rest is the page's own. */
function readWidgets(content: Content, reader: MarkupReader): Description {
  const widgets = content.filter(holdsWidget);
  const isLone = widgets.length === 1 && !isSet(widgets[0]);
  const [first, last] = [content.findIndex(holdsWidget), content.findLastIndex(holdsWidget)];
  const heading = content
    .slice(0, first)
    .findLastIndex((piece) => 'isHeading' in piece && piece.isHeading);
  const within = reader.items(content.slice(first, last + 1));
  const hasRoom = within.length + first - heading <= MOST_ITEMS;
  const start = isLone || heading < 0 || !hasRoom ? first : heading;
  for (const piece of [...content.slice(0, start), ...content.slice(last + 1)])
    reader.leaveOut(piece);
  if (isLone) return within[0];
  const title = reader.plain(content.slice(start, first).slice(0, 1)) || undefined;
  const items = [...reader.items(content.slice(start + 1, first)), ...within];
  return { tag: 'puzzle-set', attributes: reader.setOptions ?? newSetOptions(), title, items };
}

const EMBED_PAGE = /^https?:\S*\/embed(?=(\.html)?(\?[^\s#]*)?#v\d)/;

const pageIn = (address: string) => EMBED_PAGE.exec(address)?.[0].concat('.html');

function readMarkup(page: Document, content: Content, reader: MarkupReader) {
  const description = checkSize(checkDescription(readWidgets(content, reader)));
  const script = [...page.scripts].map((each) => each.getAttribute('src') ?? '').find(isOurScript);
  const link = page.querySelector('puzzle-fallback a[href*="#v"]')?.getAttribute('href');
  return { description, script, page: pageIn(link ?? '') };
}

/** A link, alone or in a WordPress shortcode. */
function readLink(text: string) {
  const address = /\[boardlets\s+link=["“]([^"”]*)/.exec(text)?.[1].replace(/^v/, '#v') ?? text;
  const hash = address.indexOf('#');
  if (hash < 0) throw problem('nothing-found');
  const page = pageIn(address);
  return {
    description: decodeLink(address.slice(hash)),
    script: page?.replace(/embed\.html$/, 'boardlets.min.js'),
    page,
  };
}

/** Opens a snippet, a whole page, an iframe, a shortcode or a link. Parsing runs and loads nothing. */
export function importText(text: string): Imported {
  if (text.length > LONGEST_PASTE) throw problem('oversized-text', { limit: LONGEST_PASTE });
  const page = new DOMParser().parseFromString(text, 'text/html');
  const reader = new MarkupReader();
  const frame = page.querySelector('iframe[src*="#v"]');
  const content = contentOf(page.body);
  let found: Omit<Imported, 'losses'>;
  let title = page.title;
  if (content.some(holdsWidget)) found = readMarkup(page, content, reader);
  else if (frame) {
    found = readLink(frame.getAttribute('src')?.trim() ?? '');
    title ||= oneLine(frame.getAttribute('title') ?? '');
    const fitter = page.querySelector('script[src$="frame.min.js"]')?.getAttribute('src');
    found.script = fitter?.replace(/frame(?=\.min\.js$)/, 'boardlets') ?? found.script;
    frame.remove();
    for (const piece of contentOf(page.body)) reader.leaveOut(piece);
  } else found = readLink(text.trim());
  if (title && title !== pageTitleOf(found.description)) reader.losses.texts.add(title);
  return { ...found, losses: reader.losses };
}
