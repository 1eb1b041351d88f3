import { buildElement } from '../description/dom.js';
import {
  attributesOf,
  entriesOf,
  type Attributes,
  type Description,
} from '../description/description.js';

/** Options that say how a widget behaves, and not what is on its board. */
const BEHAVIOUR = [
  'mode',
  'computer',
  'people',
  'persist',
  'lang',
  'controls',
  'hints',
  'analysis',
  'level',
];

/** A real board on an item's position, with the author playing every side. */
export function sandboxFor({ tag, attributes }: Description, extra: Attributes): HTMLElement {
  const boardTag = tag.replace('puzzle', 'board');
  const setup = entriesOf(attributes).filter(
    ([name]) => attributesOf(boardTag).includes(name) && !BEHAVIOUR.includes(name),
  );
  const own = boardTag === 'empires-board' ? { variants: 'off', seed: attributes.seed ?? '0' } : {};
  return buildElement({
    tag: boardTag,
    attributes: { ...Object.fromEntries(setup), computer: 'none', ...own, ...extra },
  });
}
