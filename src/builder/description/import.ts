import { WIDGETS } from '../../kit/tags.js';
import { checkDescription, type Description } from './description.js';
import { MarkupReader } from './dom.js';
import { decodeLink } from './link.js';
import { problem } from './problems.js';

const LONGEST_PASTE = 2_000_000;
const OUR_SCRIPT = /(^|\/)(boardlets|l-game|empires|strength)[^/]*\.js(\?|$)/;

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
  const widgets = [...page.querySelectorAll(WIDGETS)].filter(
    (each) => !each.parentElement?.closest(WIDGETS),
  );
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
      .find((src) => OUR_SCRIPT.test(src));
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
