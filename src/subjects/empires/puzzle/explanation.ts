import { outlookAfter } from '../engine/outlook.js';
import type { EmpiresTask } from './question.js';
import { sentences } from '../../../kit/views.js';
import type { Wording } from '../table/wording.js';

/** The cards' values as a sum, without its result. */
export const termsOf = (cells: readonly number[], words: Wording): string =>
  cells.map((cell) => words.number(words.match.deal.values[cell])).join(' + ');

/** The arithmetic of a capture, and how it stands to the goal. */
export function explain(
  task: EmpiresTask,
  move: string,
  correct: boolean,
  words: Wording,
): string[] {
  const { match, t } = words;
  const cells = task.read(move);
  const outlook = outlookAfter(match, cells);
  const start = words.number(match.territory.totals[match.player]);
  const sum = `${start} + ${termsOf(cells, words)} = ${words.number(outlook.total)}.`;
  const lines = [sum, words.total(outlook.total)];
  const neighbours = words.neighbours(outlook).join(' ');
  if (task.isJudgement) return [...lines, neighbours];
  if (task.goal === 'safe') {
    const verdict =
      outlook.stronger.length === 0 && t(correct ? 'e-largest-safe' : 'e-larger-safe');
    return [...lines, sentences(neighbours, verdict)];
  }
  if (task.goal === 'strongest')
    return [...lines, t(correct ? 'e-none-stronger' : 'e-one-stronger')];
  return correct ? [sum] : [sum, t('e-target-is', { target: words.number(task.target) })];
}
