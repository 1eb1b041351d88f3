import type { Item, Suggestion } from '../../../kit/editor/editor.js';
import type { Translate } from '../../../kit/language/translator.js';
import { largestFirst, strongestFirst, totalsOf } from '../engine/ordering.js';
import { formatNumbers } from '../engine/reading.js';
import { written } from '../engine/strength.js';
import type { Numbers } from '../puzzle/goals/goal.js';
import { diagnoseChoice, reversedFirst, type Misconception } from '../puzzle/misconceptions.js';
import { StrengthQuestion } from '../puzzle/question.js';

/** Numbers near the strongest, each of which some mistaken rule prefers to it. */
function rivalsOf({ numbers, best: [best], base }: StrengthQuestion): bigint[] {
  const radix = BigInt(base);
  const digits = written(best, base).length;
  const top = radix ** BigInt(digits);
  const rivals = [best + top - 1n, best * radix, best % (top / radix), best - 1n];
  return rivals.filter(
    (each) =>
      each > 0n && !numbers.includes(each) && strongestFirst([best, each], base)[0] === best,
  );
}

/** The answers that the usual mistakes lead to, and one that is nearly right. */
function mistakesIn({ goal, numbers, best, base }: StrengthQuestion): Numbers[] {
  if (goal.picks === 'all')
    return [
      largestFirst(numbers),
      reversedFirst(numbers, base),
      [best[1], best[0], ...best.slice(2)],
    ];
  const totals = totalsOf(numbers);
  const others = strongestFirst([...totals.keys()], base).slice(1, 3);
  return [numbers, ...others.map((total) => totals.get(total) ?? [])];
}

export function suggestAnswers({ attributes, parts = [] }: Item, t: Translate): Suggestion[] {
  const moves = parts.map((part) => part.attributes.move ?? '');
  const question = new StrengthQuestion(
    { ...attributes, numbers: attributes.numbers ?? moves.join(' ') },
    [],
  );
  const { goal, numbers, base, solution } = question;
  const suggestion = (answer: Numbers, mistakes: readonly Misconception[]) => ({
    move: formatNumbers(answer, base),
    reason: t(`s-tempts-${mistakes.at(0) ?? 'nearly'}`),
  });
  if (goal.picks === 'one')
    return attributes.numbers
      ? []
      : rivalsOf(question).map((each) =>
          suggestion([each], diagnoseChoice(each, [...numbers, each], base)),
        );
  const isRight = (move: string) => question.judge([move]);
  return [
    ...(moves.some(isRight) ? [] : [{ move: solution, reason: t('s-is-best') }]),
    ...mistakesIn(question)
      .map((answer) => question.read(formatNumbers(answer, base)))
      .map((answer) => suggestion(answer, question.diagnose(answer)))
      .filter(({ move }) => !isRight(move)),
  ];
}
