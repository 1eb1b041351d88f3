import { attempt, BoardletsError } from '../../core/errors.js';
import { isPuzzle, type Description } from '../description/description.js';
import { empiresGameOf, lGameOf } from '../games.js';
import type { Say } from '../language.js';
import { verdictsOn } from './verdicts.js';

/**
 * Clears the moves and choices that a new position has made illegal, so that the preview goes on
 * working. What the author has written about is kept, to be mended.
 */
export function dropStale(item: Description, t: Say): void {
  const { tag, attributes, parts = [] } = item;
  if (parts.some(({ text }) => text.trim())) return;
  if (attributes.moves) {
    const gameOf = tag.startsWith('l-game') ? lGameOf : empiresGameOf;
    const played = attempt(() => gameOf({ tag, attributes: { ...attributes, mode: undefined } }));
    if (played instanceof BoardletsError) attributes.moves = undefined;
  }
  if (isPuzzle(tag) && verdictsOn(item, t).some(({ isIllegal }) => isIllegal)) item.parts = [];
}
