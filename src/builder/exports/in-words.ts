import { labelOf } from '../../core/choices.js';
import type { Part } from '../../kit/editor/editor.js';
import type { Translate } from '../../kit/language/localizer.js';
import { sentences } from '../../kit/views.js';
import { isPuzzle, type Description } from '../description/description.js';
import { editorOf, isRecipe, stateOf, writtenOut } from '../items.js';

/** The position and the choices, for a reader who cannot see the widget. It gives nothing away. */
export function inWords(description: Description, t: Translate): string {
  const { tag, attributes, parts = [], items } = description;
  // Without a seed, each visit gets another puzzle.
  if (isRecipe(description)) return attributes.seed ? inWords(writtenOut(description), t) : '';
  const editor = editorOf(tag);
  const state = !items && stateOf(description);
  const choice = (part: Part, index: number) => {
    const words = editor.describeChoice?.(part, t) ?? part.attributes.move ?? '';
    return `${labelOf(index)}: ${words.trim().replace(/[^.!?…。]$/u, '$&.')}`;
  };
  return sentences(
    state && editor.describe?.(state, t, description),
    ...(isPuzzle(tag) ? parts.map(choice) : []),
  );
}
