import { ranked } from '../../../core/ranking.js';
import { subsetsOf } from '../../../core/subsets.js';
import type { Item, Suggestion } from '../../../kit/editor/editor.js';
import type { Translate } from '../../../kit/language/translator.js';
import { strengthOfSmall } from '../../strength/engine/strength.js';
import { formatMove } from '../engine/moves.js';
import { outlookAfter, type Outlook } from '../engine/outlook.js';
import { EmpiresQuestion } from '../puzzle/question.js';
import { Wording } from '../table/wording.js';

/** Up to this many takeable cards, every capture is weighed. Beyond it, only those near the best. */
const MOST_FOR_ALL = 8;
const MOST_NEAR = 40;

function capturesOf(takeable: readonly number[], best: readonly number[]): number[][] {
  if (takeable.length <= MOST_FOR_ALL) return subsetsOf(takeable);
  const toggled = (one: number) =>
    takeable.filter((cell) => best.includes(cell) !== (cell === one));
  return [[...takeable], ...takeable.slice(0, MOST_NEAR).map(toggled)].filter(
    ({ length }) => length > 0,
  );
}

/** Captures that miss the goal, but that greed, strength or a slip in adding would lead to. */
export function suggestCaptures({ attributes, parts = [] }: Item, t: Translate): Suggestion[] {
  const question = new EmpiresQuestion(attributes, []);
  const { game, goal, target, best, solution } = question;
  const { match } = game;
  const rankOf = (outlook: Outlook) => goal.rank(outlook, match, target);
  const right = outlookAfter(match, best);
  const chosen = parts.map((part) =>
    outlookAfter(match, question.read(part.attributes.move ?? '')),
  );
  const totals = new Set(chosen.map(({ total }) => total));
  const wrong = capturesOf(match.territory.takeable(match.player), best)
    .map((cells) => outlookAfter(match, cells))
    .filter((outlook) => rankOf(outlook) < rankOf(right));
  function first(
    key: 'greed' | 'strength' | 'nearly',
    from: Outlook[],
    rank: (total: number) => number,
  ) {
    const found = ranked(from, ({ total }) => rank(total)).find(({ total }) => !totals.has(total));
    if (!found) return [];
    totals.add(found.total);
    const total = new Wording(match, t).number(found.total);
    return [
      { move: formatMove(match, { cells: found.cells }), reason: t(`e-tempts-${key}`, { total }) },
    ];
  }
  const largest = Math.max(right.total, ...wrong.map(({ total }) => total));
  const hasRight = chosen.some((outlook) => rankOf(outlook) === rankOf(right));
  return [
    ...(hasRight ? [] : [{ move: solution, reason: t('e-is-best') }]),
    ...first(
      'greed',
      wrong.filter(({ total }) => total === largest),
      (total) => total,
    ),
    ...first('strength', wrong, (total) => strengthOfSmall(total, match.rules.base)),
    ...first('nearly', wrong, (total) => -Math.abs(total - right.total)),
  ];
}
