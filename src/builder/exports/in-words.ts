import { labelOf } from '../../core/choices.js';
import type { Part } from '../../kit/editor/editor.js';
import type { Translate } from '../../kit/language/translator.js';
import { nextTask } from '../../kit/next-task.js';
import type { Question } from '../../kit/puzzle/question.js';
import { sentences } from '../../kit/views.js';
import { isPuzzle, type Description } from '../description/description.js';
import { editorOf, widgetFor } from '../items.js';

/** All that can change the answer, for a picture and its alt text. It gives nothing away. */
export interface Account {
  /** Who moves, and to what end. */
  readonly task: string;
  readonly rules: string;
  /** The position and the choices. */
  readonly scene: string;
}

const SILENT: Account = { task: '', rules: '', scene: '' };

export async function accountOf(
  item: Description,
  t: Translate,
  signal: AbortSignal,
): Promise<Account> {
  const { tag, parts = [] } = item;
  await nextTask(signal);
  const editor = editorOf(tag);
  const widget = widgetFor(item);
  if (widget.error) return SILENT;
  const model = widget.sync();
  await nextTask(signal);
  const { state } = widget;
  if (!state) return SILENT;
  await nextTask(signal);
  const choice = (part: Part, index: number) => {
    const words = editor.describeChoice?.(part, t) ?? part.attributes.move ?? '';
    return `${labelOf(index)}: ${words.trim().replace(/[^.!?…。]$/u, '$&.')}`;
  };
  return {
    task: sentences(isPuzzle(tag) && editor.describeTask?.(model as Question, t, item)),
    rules: sentences(editor.describeRules?.(state, t, item)),
    scene: sentences(
      editor.describe?.(state, t, item),
      ...(isPuzzle(tag) ? parts.map(choice) : []),
    ),
  };
}
