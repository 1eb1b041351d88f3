// What the builder learns about an item, by asking its real widget and its subject's editor.
import { attempt, BoardletsError } from '../core/errors.js';
import { isGiven, LATEST_EDITION, type Difficulty } from '../core/options.js';
import { freshSeed } from '../core/random.js';
import { choiceFor, editors, type Attributes, type Editor } from '../kit/editor/editor.js';
import { plainText } from '../kit/editor/words.js';
import type { Translate } from '../kit/language/translator.js';
import type { Question } from '../kit/puzzle/question.js';
import {
  attributesOf,
  isBoard,
  isPuzzle,
  isSwitchedOn,
  itemsOf,
  optionsFor,
  withoutPersist,
  type Description,
} from './description/description.js';
import { buildElement, type LiveWidget } from './description/dom.js';
import { blocksOf, oneLine, tidyWords } from './description/words.js';
import { setEditor } from './set-editor.js';

export const editorOf = (tag: string): Editor =>
  tag === 'puzzle-set' ? setEditor : (editors.get(tag) ?? {});

export const widgetFor = (item: Description) => buildElement(withoutPersist(item)) as LiveWidget;

export function faultOf(widget: LiveWidget): BoardletsError | null {
  // A board checks its drawings only once it has the code that draws them.
  widget.accompanied?.();
  const outcome = attempt(() => widget.sync());
  return outcome instanceof BoardletsError ? outcome : null;
}

export const faultIn = (item: Description): BoardletsError | null => faultOf(widgetFor(item));

/** Throws if the puzzle is wrong. */
export const questionOf = (puzzle: Description): Question => widgetFor(puzzle).sync() as Question;

const RECIPE = ['seed', 'difficulty', 'edition', 'daily'];

export const canGenerate = (tag: string): boolean =>
  isPuzzle(tag) && attributesOf(tag).includes('seed');

/** True for a puzzle that the widget makes for itself, which has no position to edit. */
export const isRecipe = (item: Description): boolean =>
  isPuzzle(item.tag) &&
  (isGiven(item.attributes.seed) ||
    isGiven(item.attributes.difficulty) ||
    isSwitchedOn(item, 'daily'));

/** The attributes, without those that a generator fills in. */
export function withoutGenerated({ tag, attributes }: Description): Attributes {
  const kept = { ...attributes };
  for (const { attribute, generated } of optionsFor(tag))
    if (generated) kept[attribute] = undefined;
  return kept;
}

/** Brings work, in place, to the one form that the builder edits and exports. It means the same. */
export function editable(root: Description): Description {
  for (const item of itemsOf(root)) {
    for (const part of item.parts ?? []) {
      const { move, feedback, text } = part.attributes;
      if (isBoard(item.tag) && text !== undefined) {
        part.text = tidyWords([...blocksOf(text), ...blocksOf(part.text)]);
        part.attributes.text = undefined;
      } else if (move !== undefined && part.text) {
        part.attributes.feedback = oneLine(`${feedback ?? ''} ${plainText(part.text)}`);
        part.text = '';
      }
    }
    editorOf(item.tag).tidy?.(item);
  }
  return root;
}

/** The puzzle that a recipe makes, in full, so that the author can change it. Throws if it is wrong. */
export function writtenOut({ tag, attributes, prompt }: Description): Description {
  const kept = withoutGenerated({ tag, attributes });
  const question = questionOf({ tag, attributes: kept });
  const own = editorOf(tag).writeOut?.(question);
  const position = own?.attributes ?? question.position;
  const others = Object.entries(kept).filter(
    ([name, value]) => value !== undefined && !RECIPE.includes(name),
  );
  return editable({
    tag,
    attributes: { ...position, ...Object.fromEntries(others) },
    prompt,
    parts: own?.parts ?? question.choices.map(({ move }) => choiceFor(move)),
  });
}

/** Another puzzle in this one's place, under the same options. Throws if there is none. */
export function generated(item: Description, difficulty: Difficulty, seed?: string): Description {
  const make = (attributes: Attributes) => {
    const recipe = {
      seed: seed ?? freshSeed(),
      difficulty,
      edition: LATEST_EDITION,
      daily: undefined,
    };
    return writtenOut({ ...item, attributes: { ...attributes, ...recipe } });
  };
  return editorOf(item.tag).generate?.(item.attributes, make) ?? make(item.attributes);
}

/** Something that already works, to begin from. */
export function starterFor(tag: string, t: Translate): Description {
  const blank = { tag, attributes: {} };
  const own = editorOf(tag).starter?.(t);
  if (own) return { tag, ...own };
  return canGenerate(tag) ? generated(blank, 'easy', 'first') : blank;
}

/** The scripts of outside subjects that a description needs. */
export function ownScriptsOf(description: Description): NonNullable<Editor['script']>[] {
  const scripts = [description, ...(description.items ?? [])].flatMap(
    ({ tag }) => editorOf(tag).script ?? [],
  );
  return [...new Map(scripts.map((script) => [script.file, script])).values()];
}
