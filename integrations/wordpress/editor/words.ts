import {
  isPuzzle,
  isText,
  itemsOf,
  type Description,
} from '../../../src/builder/description/description.js';
import { blockNodes, withRefs } from '../../../src/builder/description/words.js';
import {
  element,
  escapeText,
  proseMarkup,
  titleMarkup,
} from '../../../src/builder/exports/markup.js';
import { leadOf, summaryOf } from '../../../src/builder/exports/summary.js';
import { sayFor } from '../../../src/builder/language.js';
import { plainText } from '../../../src/kit/editor/words.js';
import { sentences } from '../../../src/kit/views.js';

function itemWords(item: Description, root: Description, link: string): string {
  const { tag, prompt = '', parts = [] } = item;
  if (tag === 'h2') return element(root.title ? 'h3' : 'h2', {}, plainText(prompt));
  const isSaid = (isText(tag) || isPuzzle(tag)) && plainText(prompt).trim();
  const prose = isSaid ? proseMarkup(blockNodes(withRefs(prompt, () => undefined))) : '';
  if (isText(tag)) return prose;
  const answers = parts.filter(({ attributes }) => isPuzzle(tag) && attributes.move === undefined);
  const listed = answers.map(({ text }) => element('li', {}, plainText(text))).join(' ');
  const summary = summaryOf(item, sayFor(item, root));
  const invitation =
    item === root
      ? element('a', { href: link }, summary.invitation)
      : escapeText(summary.invitation);
  return sentences(
    prose,
    listed && `<ul>${listed}</ul>`,
    `<p>${sentences(escapeText(leadOf(summary)), invitation)}</p>`,
  );
}

/** What a post holds beside the link: plain markup for feeds, and for when the plugin is off. It has no answers. */
export const wordsOf = (root: Description, link: string): string =>
  sentences(
    ...titleMarkup(root, 'h2'),
    ...[...new Set([...itemsOf(root), root])].map((item) => itemWords(item, root, link)),
  );
