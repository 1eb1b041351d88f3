import { lineFrom, movesIn, roomAfter, type GradedMove } from '../engine/analysis.js';
import type { LGame } from '../engine/game.js';
import { formatMove } from '../engine/notation.js';
import { opponentOf } from '../engine/rules.js';
import type { LGameQuestion } from './question.js';
import { seek } from '../../../core/game.js';
import type { Translate } from '../../../kit/language/localizer.js';
import { sentences } from '../../../kit/views.js';

/** What the reader's last move led to. */
export interface Review {
  readonly graded: GradedMove;
  /** The position index just after that move. */
  readonly index: number;
  /** How many placements it left to the opponent. */
  readonly room: number;
}

/** Plays a move, and records the best play after it for the reader to step through. */
export function review(question: LGameQuestion, game: LGame, move: string): Review {
  const graded = question.grade(move, game);
  const room = roomAfter(game.position, graded.move);
  const index = game.index + 1;
  const line = lineFrom(game.position, graded.move, game.setup.rules).map(formatMove);
  for (const step of line) game.play(step);
  seek(game, index);
  return { graded, index, room };
}

/** Why an answer is right or wrong, in plain words. */
export function explain(
  question: LGameQuestion,
  last: Review,
  correct: boolean,
  t: Translate,
): string {
  const { outcome, plies } = last.graded;
  const params = { opponent: t(opponentOf(question.player)) };
  const own = question.goal.explain?.(t, last.graded, question.target, correct);
  if (own) return own;
  if (plies === null) return t(correct ? 'l-why-holds' : 'l-why-only-draws', params);
  if (plies === 1) return t(outcome === 'win' ? 'l-why-blocks' : 'l-why-misere', params);
  if (plies === 2) return t('l-why-loses-now', params);
  if (outcome === 'loss') return t('l-why-loses', { ...params, count: movesIn(plies) });
  return sentences(
    t('l-why-room', { ...params, count: last.room }),
    t('l-why-wins', { count: movesIn(plies) - 1 }),
  );
}
