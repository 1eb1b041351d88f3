import type { Item } from '../../kit/editor/editor.js';
import type { Translate } from '../../kit/language/localizer.js';
import { isPuzzle } from '../description/description.js';
import { faultIn } from '../items.js';
import { verdictsOn } from './verdicts.js';

/**
 * Clears the moves and choices that a new position has made illegal, so that the preview goes on
 * working. What the author has written about is kept, to be mended.
 */
export function dropStale(item: Item, t: Translate): void {
  const { tag, attributes, parts = [] } = item;
  if (parts.some((part) => part.text.trim() || part.attributes.feedback)) return;
  if (attributes.moves && faultIn({ tag, attributes })?.path[0] === 'moves')
    attributes.moves = undefined;
  if (isPuzzle(tag) && verdictsOn(item, t).some(({ isIllegal }) => isIllegal)) item.parts = [];
}
