// Changes to an item that reach beyond one field. Each keeps what it can, and names what it clears.
import { labelOf } from '../../core/choices.js';
import { attempt, BoardletsError } from '../../core/errors.js';
import { isGiven, LATEST_EDITION } from '../../core/options.js';
import {
  choiceFor,
  isMarked,
  type Editing,
  type Item,
  type Part,
} from '../../kit/editor/editor.js';
import { plainText } from '../../kit/editor/words.js';
import {
  entriesOf,
  hasCommentary,
  idOf,
  isPuzzle,
  isSwitchedOn,
  optionsFor,
  partTagOf,
} from '../description/description.js';
import { nameOfPlace } from '../faults.js';
import { editorOf, faultIn, isRecipe, questionOf, withoutGenerated, writtenOut } from '../items.js';

export const isWrittenOn = ({ text, attributes }: Part): boolean =>
  isGiven(plainText(text)) || isGiven(attributes.feedback);

export const unmarked = (item: Item): Item => ({
  ...item,
  parts: item.parts?.map((part) => ({
    ...part,
    attributes: { ...part.attributes, correct: undefined },
  })),
});

/** Why the puzzle would refuse this move as a choice. Null too while the position itself is wrong. */
export function objectionTo(
  move: string,
  { tag, attributes, prompt }: Item,
): BoardletsError | null {
  const fault = faultIn({ tag, attributes, prompt, parts: [choiceFor(move)] });
  return fault?.path[0] === `${partTagOf(tag)} A` ? fault : null;
}

/** Records a change, and says which places it has cleared, if any. */
export function reportCleared(places: string[], editing: Editing, topic?: unknown): void {
  const { item, t, changed, tell } = editing;
  changed(topic);
  const list = places.map((place) => nameOfPlace(place, item.tag, t)).join(', ');
  if (list) tell(t('b-cleared', { list }), true);
}

/**
 * Clears the moves and choices that a new position has made illegal, so that the preview goes on
 * working. What the author has written about is kept, to be mended.
 */
export function dropStale(item: Item): string[] {
  const { tag, attributes, parts = [] } = item;
  const places: string[] = [];
  const isBare = !parts.some(isWrittenOn) && !hasCommentary(attributes.moves);
  if (attributes.moves && isBare && faultIn(item)?.path[0] === 'moves') {
    attributes.moves = undefined;
    places.push('moves');
  }
  if (!isPuzzle(tag) || parts.length === 0 || !faultIn(item)) return places;
  item.parts = parts.filter((part, index) => {
    const isStale = !isWrittenOn(part) && objectionTo(part.attributes.move ?? '', item);
    if (isStale) places.push(`${partTagOf(tag)} ${labelOf(index)}`);
    return !isStale;
  });
  return places;
}

/** A puzzle is either generated or written out, so an option of one sort turns it into that sort. */
export function setOption(item: Item, name: string, value: string | undefined): string[] {
  const { tag } = item;
  const isGenerated = optionsFor(tag).some((each) => each.attribute === name && each.generated);
  if (value && isGenerated && isRecipe(item)) attempt(() => Object.assign(item, writtenOut(item)));
  const before = { ...item.attributes };
  const adapted = editorOf(tag).withOption?.(before, name, value);
  if (adapted) item.attributes = adapted;
  else item.attributes[name] = value;
  // A friend's link finds its board by the id, even if another board is put above it later.
  if (name === 'by-link' && value) idOf(item);
  const places = adapted ? dropStale(item) : [];
  if (isPuzzle(tag) && ['seed', 'difficulty', 'daily'].includes(name)) {
    // The date gives a daily puzzle its seed and its difficulty.
    if (name === 'daily' && isSwitchedOn(item, name))
      Object.assign(item.attributes, {
        seed: undefined,
        difficulty: undefined,
        edition: undefined,
      });
    else if (name !== 'daily' && value) item.attributes.daily = undefined;
    if (isRecipe(item)) {
      if (item.parts?.length) places.push(partTagOf(tag));
      Object.assign(item, { attributes: withoutGenerated(item), parts: undefined });
      if (name === 'seed') item.attributes.edition = value && (before.edition ?? LATEST_EDITION);
    } else item.attributes.edition = undefined;
  }
  const hadWords = item.parts?.some(isWrittenOn);
  editorOf(tag).tidy?.(item);
  if (hadWords && !item.parts?.length) places.push(partTagOf(tag));
  // What an editor's own controls hold may only have changed its form.
  const kept = [name, 'edition', ...(isRecipe(item) ? [] : (editorOf(tag).covers ?? []))];
  const cleared = entriesOf(before)
    .map(([other]) => other)
    .filter((other) => !kept.includes(other) && item.attributes[other] === undefined);
  return [...new Set([...cleared, ...places])];
}

/** The engine grades only while no choice is marked, so the first mark takes its answers along. */
export function toggleMark(item: Item, part: Part): void {
  const parts = item.parts ?? [];
  const question = attempt(() => questionOf(unmarked(item)));
  const right =
    question instanceof BoardletsError ? [] : parts.filter((_, at) => question.choices[at].correct);
  const before = parts.filter(isMarked);
  const others = before.filter((other) => other !== part);
  const isAsEngine = others.length === right.length && right.every((each) => others.includes(each));
  let marked = [part, ...(before.length > 0 ? before : right)];
  if (isMarked(part)) marked = isAsEngine ? [] : others;
  for (const each of parts) each.attributes.correct = marked.includes(each) ? 'on' : undefined;
}
