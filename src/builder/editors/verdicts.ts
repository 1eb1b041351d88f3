import { attempt, BoardletsError } from '../../core/errors.js';
import { causeOf, type Item } from '../../kit/editor/editor.js';
import type { Translate } from '../../kit/language/localizer.js';
import { editorOf, questionOf } from '../items.js';

export interface ChoiceVerdict {
  readonly words: string;
  /** Unknown while the puzzle as a whole cannot be graded. */
  readonly correct?: boolean;
  readonly isIllegal: boolean;
}

/** What the engine makes of each choice of a puzzle. */
export function verdictsOn(item: Item, t: Translate): ChoiceVerdict[] {
  const { tag, attributes, parts = [] } = item;
  if (parts.length === 0) return [];
  const question = attempt(() => questionOf(item));
  return parts.map(({ attributes: { move = '' } }, index) => {
    const words = attempt(() => editorOf(tag).outcome?.(attributes, move, t) ?? '');
    if (words instanceof BoardletsError)
      return { words: t('not-allowed', { cause: causeOf(words, t) }), isIllegal: true };
    const correct =
      question instanceof BoardletsError ? undefined : question.choices[index].correct;
    return { words, isIllegal: false, correct };
  });
}
