// The notes and references that point into a game, and follow it as it changes.
import { attempt, BoardletsError } from '../../core/errors.js';
import type { Line } from '../../core/lines.js';
import { SKETCH_OPTIONS } from '../../kit/board/sketch-options.js';
import type { Attributes } from '../../kit/editor/editor.js';
import type { Translate } from '../../kit/language/translator.js';
import { idOf, isBoard, type Description } from '../description/description.js';
import { withRefs } from '../description/words.js';
import { nameOfItem } from '../faults.js';
import { widgetFor } from '../items.js';
import type { Place } from '../prose/field.js';
import { GameTree, tidyPlace } from './game-tree.js';

/** A board's moves, as its own engine reads them. Throws if they or the position are wrong. */
export function treeOf({ tag, attributes }: Description): GameTree {
  const bare = { ...attributes };
  for (const name of ['at', ...SKETCH_OPTIONS]) bare[name] = undefined;
  const board = widgetFor({ tag, attributes: bare }).sync();
  return new GameTree((board as { lines: Line[] }).lines);
}

export const nameOfPlace = (place: string, t: Translate): string =>
  place === '0' ? t('b-at-start') : t('b-after-move', { place });

/** A reference with no `for` means the board in whose prose it stands. */
const pointsAt = (board: Description, ref: Attributes, within: Description) =>
  ref.for ? ref.for === board.attributes.id : within === board;

/** Changes each reference to a board: those in its own notes, and those that name it. */
export function changeRefsTo(
  board: Description,
  items: readonly Description[],
  change: (ref: Attributes) => Attributes | undefined,
): void {
  for (const item of items) {
    const follow = (ref: Attributes) => (pointsAt(board, ref, item) ? change(ref) : ref);
    item.prompt &&= withRefs(item.prompt, follow);
    for (const part of item.parts ?? []) part.text = withRefs(part.text, follow);
  }
}

/** Writes a changed tree into its board. Returns how many notes have gone with their moves. */
export function writeTree(
  tree: GameTree,
  board: Description,
  items: readonly Description[],
): number {
  const { moves, renamed } = tree.write();
  // In a game, a note may wait for a move that has yet to be played.
  const follow = (at: string) => (renamed.has(tidyPlace(at)) ? renamed.get(tidyPlace(at)) : at);
  const { attributes, parts = [] } = board;
  attributes.moves = moves || undefined;
  attributes.at &&= follow(attributes.at);
  for (const note of parts) note.attributes.at = follow(note.attributes.at ?? '0');
  board.parts &&= parts.filter((note) => note.attributes.at !== undefined);
  changeRefsTo(board, items, (ref) => {
    const at = ref.at && follow(ref.at);
    return ref.at && !at ? undefined : { ...ref, at };
  });
  return parts.length - (board.parts?.length ?? 0);
}

/** A menu of thousands would be no help. */
const MOST_PLACES = 300;

/** The positions on the lesson's boards, those of the item in hand first. */
function placesFor(own: Description, items: readonly Description[], t: Translate): Place[] {
  const boards = [...new Set([own, ...items])].filter(({ tag }) => isBoard(tag));
  return boards.flatMap((board) => {
    const tree = attempt(() => treeOf(board));
    const places = tree instanceof BoardletsError ? ['0'] : [...tree.places.keys()];
    const name = board === own ? '' : `${nameOfItem(board, items.indexOf(board), t)}: `;
    return places.slice(0, MOST_PLACES).map((at) => ({
      label: name + nameOfPlace(at, t),
      is: (ref: Attributes) => pointsAt(board, ref, own) && tidyPlace(ref.at) === at,
      refer: () => (board === own ? { at } : { for: idOf(board), at }),
    }));
  });
}

/** For a prose field, where there is a board to refer to. */
export const placesIn = (own: Description, items: readonly Description[], t: Translate) =>
  items.some(({ tag }) => isBoard(tag)) ? () => placesFor(own, items, t) : undefined;
