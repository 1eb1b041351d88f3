import { movesIn, type GradedMove } from '../engine/analysis.js';
import type { LGame } from '../engine/game.js';
import { legalPlacements, opponentOf } from '../engine/rules.js';
import type { LGameQuestion } from './question.js';
import type { Translate } from '../../../kit/language/translator.js';
import { sentences } from '../../../kit/views.js';

/** Why an answer is right or wrong, in plain words. `game` stands just after it. */
export function explain(
  question: LGameQuestion,
  game: LGame,
  last: GradedMove,
  correct: boolean,
  t: Translate,
): string {
  const { outcome, plies } = last;
  const params = { opponent: t(opponentOf(question.player)) };
  if (plies === null) return t(correct ? 'l-why-holds' : 'l-why-only-draws', params);
  if (plies === 1) return t(outcome === 'win' ? 'l-why-blocks' : 'l-why-misere', params);
  if (plies === 2) return t('l-why-loses-now', params);
  if (outcome === 'loss') return t('l-why-loses', { ...params, count: movesIn(plies) });
  return sentences(
    t('l-why-room', { ...params, count: legalPlacements(game.position).length }),
    t('l-why-wins', { count: movesIn(plies) - 1 }),
  );
}
