import { editors } from '../../kit/editor/editor.js';
import { widgetAround } from '../../kit/tags.js';
import { checkDescription, widgetsIn, type Description } from './description.js';
import { MarkupReader } from './dom.js';
import { decodeLink } from './link.js';
import { problem } from './problems.js';

const LONGEST_PASTE = 2_000_000;

/** The whole bundle, the loader, or one subject's bundle, whose name is a part of its tags. */
function isOurScript(src: string): boolean {
  const name = /(?:^|\/)([a-z]+(?:-[a-z]+)*)[^/]*\.js(?:\?|$)/.exec(src)?.[1];
  const tags = [...editors].flatMap(([tag, { script }]) => (script ? [] : [tag]));
  return ['boardlets', 'loader', ...tags].some((known) => `-${known}-`.includes(`-${name ?? ''}-`));
}

export interface Imported {
  description: Description;
  /** Where the script is hosted, if the text says. */
  script?: string;
  /** Tags and attributes that had to be left behind. */
  dropped: string[];
}

/** Opens a snippet, a whole page, an iframe or a link. Parsing runs and loads nothing. */
export function importText(text: string): Imported {
  if (text.length > LONGEST_PASTE) throw problem('oversized-link', { limit: LONGEST_PASTE });
  const page = new DOMParser().parseFromString(text, 'text/html');
  const widgets = widgetsIn(page).filter((each) => !widgetAround(each));
  if (widgets.length > 0) {
    const reader = new MarkupReader();
    const items = widgets.map((widget) => reader.read(widget));
    const all = {
      tag: 'puzzle-set',
      attributes: {},
      items: items.flatMap((item) => item.items ?? item),
    };
    const script = [...page.scripts]
      .map((each) => each.getAttribute('src') ?? '')
      .find(isOurScript);
    return {
      description: checkDescription(items.length > 1 ? all : items[0]),
      script,
      dropped: [...reader.dropped],
    };
  }
  const address = (page.querySelector('iframe')?.getAttribute('src') ?? text).trim();
  const hash = address.indexOf('#');
  if (hash < 0) throw problem('nothing-found');
  const folder = /^(https?:\S*\/)embed(\.html)?(\?\S*)?$/.exec(address.slice(0, hash))?.[1];
  return {
    description: decodeLink(address.slice(hash)),
    script: folder && `${folder}boardlets.min.js`,
    dropped: [],
  };
}
