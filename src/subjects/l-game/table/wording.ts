import { has, nameOf, namesOf } from '../engine/board.js';
import type { LGame } from '../engine/game.js';
import { discSteps, parseMove } from '../engine/notation.js';
import { PLAYERS, type Move, type Player, type Position } from '../engine/rules.js';
import type { Translate } from '../../../kit/language/translator.js';
import { sentences } from '../../../kit/views.js';

export const describeMove = (move: Move, t: Translate): string =>
  sentences(
    t('l-to', { cells: namesOf(move.piece) }),
    ...discSteps(move).map(([from, to]) => t('l-disc-to', { from: nameOf(from), to: nameOf(to) })),
  );

export function describeLastMove(game: LGame, t: Translate): string {
  if (game.index === 0) return t('at-start');
  const { move, player } = game.recorded(game.index - 1);
  return `${t(player as Player)}: ${describeMove(parseMove(move), t)}`;
}

export function describeCell(position: Position, cell: number, t: Translate): string {
  const player = PLAYERS.find((candidate) => has(position[candidate], cell));
  return t(player ? `l-${player}-l` : has(position.discs, cell) ? 'l-disc' : 'l-empty');
}
