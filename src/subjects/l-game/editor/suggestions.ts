import { ranked } from '../../../core/ranking.js';
import type { Item, Suggestion } from '../../../kit/editor/editor.js';
import type { Translate } from '../../../kit/language/translator.js';
import {
  gradeAll,
  merit,
  modelMove,
  outcomeRank,
  roomAfter,
  type GradedMove,
} from '../engine/analysis.js';
import { CENTRE, sizeOf } from '../engine/board.js';
import { createGame } from '../engine/game.js';
import { formatMove } from '../engine/notation.js';

/** Moves that do worse than the best, but share one of its looks. */
export function suggestMoves({ attributes, parts = [] }: Item, t: Translate): Suggestion[] {
  const { position, setup } = createGame(attributes);
  const best = modelMove(position, setup.rules);
  if (!best) return [];
  const chosen = new Set(parts.map((part) => part.attributes.move));
  const all = gradeAll(position, setup.rules);
  const isRight = (each: GradedMove) => outcomeRank(each) === outcomeRank(best);
  const isChosen = ({ move }: GradedMove) => chosen.has(formatMove(move));
  const wrong = all.filter((each) => !isRight(each) && !isChosen(each));
  const hasRight = all.some((each) => isRight(each) && isChosen(each));
  const tightness = ({ move }: GradedMove) => -roomAfter(position, move);
  const offered = new Set<GradedMove>();
  function first(reason: string, from: GradedMove[], rank: (each: GradedMove) => number) {
    const found = ranked(from, rank).find((each) => !offered.has(each));
    if (!found) return [];
    offered.add(found);
    return [{ move: formatMove(found.move), reason }];
  }
  const others = wrong.filter(({ move }) => move.piece !== best.move.piece);
  return [
    ...first(t('l-is-best'), hasRight || all.every(isRight) ? [] : [best], merit),
    ...first(t('l-tempts-room'), others, tightness),
    ...first(
      t('l-tempts-disc'),
      wrong.filter((each) => !others.includes(each)),
      tightness,
    ),
    ...first(
      t('l-tempts-centre'),
      others.filter(({ move }) => sizeOf(move.piece & CENTRE) > 1),
      ({ move }) => sizeOf(move.piece & CENTRE),
    ),
    ...first(t('l-tempts-slowly'), wrong, merit),
  ];
}
