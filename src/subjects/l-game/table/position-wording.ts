import type { Translate } from '../../../kit/language/translator.js';
import { movesIn } from '../engine/analysis.js';
import { namesOf } from '../engine/board.js';
import type { LGame } from '../engine/game.js';
import { opponentOf, type Player, type Position } from '../engine/rules.js';
import type { Evaluation } from '../engine/solver.js';

export const describePosition = (position: Position, t: Translate): string =>
  t('l-position', {
    red: namesOf(position.red),
    blue: namesOf(position.blue),
    discs: namesOf(position.discs),
  });

export function describeResult({ result, turn }: LGame, t: Translate): string | null {
  return result && t('l-over', { blocked: t(turn), winner: t(result.winners[0] as Player) });
}

/** Who wins, given an evaluation from `player`'s side. */
export function describeOutcome({ outcome, plies }: Evaluation, player: Player, t: Translate) {
  if (plies === null) return t('l-drawn');
  const winner = t(outcome === 'win' ? player : opponentOf(player));
  const isLastPly = plies === 1 && outcome === 'loss';
  return t(isLastPly ? 'l-wins-now' : 'l-wins-in', { winner, count: movesIn(plies) });
}

/** The same as a sentence, which says that it takes best play. */
export const describeBestPlay = (value: Evaluation, player: Player, t: Translate): string =>
  t('l-best-play', { outcome: describeOutcome(value, player, t) });
