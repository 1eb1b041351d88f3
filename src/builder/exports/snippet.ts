import { attempt, BoardletsError } from '../../core/errors.js';
import { sentences } from '../../kit/views.js';
import {
  itemsOf,
  pageTitleOf,
  usesClassroom,
  type Description,
} from '../description/description.js';
import { proseDirectionOf } from '../description/languages.js';
import { encodeLink } from '../description/link.js';
import { beside, type Addresses } from '../hosting.js';
import { sayFor } from '../language.js';
import { element, escapeText, markupOf, openTag, titleMarkup } from './markup.js';
import { addedScriptsOf } from './scripts.js';
import type { Room } from './stage.js';
import { gistOf, leadOf, summaryOf, type Summary } from './summary.js';

/** `query` goes before the `#`, as `scheme=dark` does. */
export const linkTo = (description: Description, page: string, query = ''): string =>
  `${page}${query && `?${query}`}#${encodeLink(description)}`;

/**
 * `STYLE` is in capitals for MDX: HTML reads it the same, and React, which refuses `style` as
 * text, lets it through. The `height` only yields to `min-height`; it is in `cqw` so that a browser
 * without that unit drops both, and shows the fallback at its own height.
 */
function reserve(description: Description, room: Room): Description {
  const { base, slope, tallest, wide, from } = room;
  const narrow = `min(${tallest}px,${base}px + ${slope}cqw)`;
  const height = `clamp(${wide}px,(${from}px - 100cqw)*999,${narrow})`;
  const STYLE = `display:block;margin:1.5em 0;height:1cqw;overflow:auto;min-height:${height}`;
  return { ...description, attributes: { ...description.attributes, 'data-reserved': '', STYLE } };
}

/** With a `room`, the snippet holds the widget's place, so that little moves when the script runs. */
export function snippetOf(
  description: Description,
  { script, page }: Addresses,
  room: Room | null,
  summaries: readonly Summary[],
): string {
  const link = attempt(() => linkTo(description, page));
  const root = room ? reserve(description, room) : description;
  const fallbackOf = (widget: Description) => {
    const summary = summaries[itemsOf(root).indexOf(widget)] ?? summaryOf(widget, sayFor(root));
    const invitation =
      widget !== root || link instanceof BoardletsError
        ? escapeText(summary.invitation)
        : element('a', { href: link }, summary.invitation);
    return sentences(escapeText(leadOf(summary)), invitation);
  };
  // The post has the page's main heading, so a lesson's own are one level down.
  const title = titleMarkup(root, 'h2');
  const lines = markupOf(root, { fallbackOf, heading: title.length > 0 ? 'h3' : 'h2' });
  const added = addedScriptsOf(description, { hasLoader: /loader[^/]*$/.test(script) });
  const scripts = [script, ...added.map((file) => beside(script, file))];
  const box = openTag('boardlets-box', { STYLE: 'display:block;container-type:inline-size' });
  return [
    ...scripts.map((src) => element('script', { src }, '', ' defer')),
    openTag('div', { dir: proseDirectionOf(description) }),
    ...title,
    ...(room ? [box, ...lines, '</boardlets-box>'] : lines),
    '</div>',
  ].join('\n');
}

/** The page's margins, a title, and the feedback, which nothing may be there to make room for. */
const FRAME_SPARE = 232;

export function iframeOf(
  description: Description,
  { script, page }: Addresses,
  room: Room,
  query: string,
): string {
  const attributes = {
    src: linkTo(description, page, query),
    title: pageTitleOf(description),
    width: '100%',
    height: String(Math.max(room.tallest, room.wide) + FRAME_SPARE * (description.title ? 1.5 : 1)),
    frameborder: '0',
    // For Present, and for copying a code.
    allow: usesClassroom(description) ? 'fullscreen; clipboard-write' : undefined,
  };
  const fitter = element('script', { src: beside(script, 'frame.min.js') }, '', ' defer');
  return `${element('iframe', attributes, gistOf(description))}\n${fitter}`;
}
