import { firstInversion } from './misconceptions.js';
import { strongestFirst, sumOf } from '../engine/ordering.js';
import { written } from '../engine/strength.js';
import type { StrengthTask } from './question.js';
import type { Translate } from '../../../kit/language/localizer.js';
import { fractionText } from '../wording/fraction.js';
import { describeWalk } from '../wording/walk.js';

export const listOf = ({ name, base }: StrengthTask, answer: readonly bigint[]): string =>
  answer.map((number) => written(number, base)).join(name === 'build' ? ' + ' : ', ');

function reason(
  task: StrengthTask,
  answer: readonly bigint[],
  correct: boolean,
  t: Translate,
): string {
  const { name, base } = task;
  if (name === 'stronger') {
    // A wrong pick is set against the number just above it, which need not be the answer.
    const order = strongestFirst(task.totalsOnOffer(), base);
    const below = Math.max(1, order.indexOf(answer[0]));
    return describeWalk(order[below - 1], order[below], base, t);
  }
  if (name === 'order') {
    const pair = firstInversion(answer, base);
    if (pair) return describeWalk(pair[1], pair[0], base, t);
    return answer.map((number) => fractionText(number, base, t)).join(' > ');
  }
  const total = sumOf(answer);
  const sum =
    answer.length > 1 ? `${listOf(task, answer)} = ${written(total, base)}` : listOf(task, answer);
  return t(correct ? 's-best-total' : 's-weaker-total', {
    sum,
    strength: fractionText(total, base, t),
  });
}

/** Why an answer is right or wrong, after any misconception that would lead to it. */
export function explain(
  task: StrengthTask,
  move: string,
  correct: boolean,
  t: Translate,
): string[] {
  const answer = task.read(move);
  const misconceptions = correct ? [] : task.diagnose(answer);
  return [
    ...misconceptions.map((name) => t(`s-mistake-${name}`)),
    reason(task, answer, correct, t),
  ];
}
