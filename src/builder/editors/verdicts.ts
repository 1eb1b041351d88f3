import { attempt, BoardletsError } from '../../core/errors.js';
import { causeOf, isMarked, type Item } from '../../kit/editor/editor.js';
import type { Translate } from '../../kit/language/translator.js';
import { nextTask } from '../../kit/next-task.js';
import { editorOf, questionOf } from '../items.js';
import { objectionTo, unmarked } from './changes.js';

export interface ChoiceVerdict {
  readonly words: string;
  /** Unknown while the puzzle as a whole cannot be graded. */
  readonly correct?: boolean;
  /** True if the author's marks say otherwise than the engine. */
  readonly isOverruled?: boolean;
  readonly isIllegal?: boolean;
}

/** What the engine makes of each choice of a puzzle. */
export async function verdictsOn(item: Item, t: Translate, signal: AbortSignal) {
  const { tag, attributes, parts = [] } = item;
  const verdicts: ChoiceVerdict[] = [];
  if (parts.length === 0) return verdicts;
  async function graded(puzzle: Item) {
    await nextTask(signal);
    const question = attempt(() => questionOf(puzzle));
    return question instanceof BoardletsError ? null : question.choices;
  }
  const choices = await graded(item);
  const engines = parts.some(isMarked) ? await graded(unmarked(item)) : null;
  for (const index of parts.keys()) {
    const { move = '' } = parts[index].attributes;
    await nextTask(signal);
    const objection = choices ? null : objectionTo(move, item);
    if (objection) {
      verdicts.push({ words: t('not-allowed', { cause: causeOf(objection, t) }), isIllegal: true });
      continue;
    }
    if (!choices) await nextTask(signal);
    const words = attempt(() => editorOf(tag).outcome?.(attributes, move, t) ?? '');
    const correct = choices?.[index].correct;
    verdicts.push({
      words: words instanceof BoardletsError ? '' : words,
      correct,
      isOverruled: Boolean(choices && engines) && correct !== engines?.[index].correct,
    });
  }
  return verdicts;
}
