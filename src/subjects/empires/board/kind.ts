import { LEVELS, think } from '../engine/computer/choose.js';
import { Diplomacy, isTimeForTalks } from '../engine/computer/diplomacy.js';
import { createGame, type EmpiresGame } from '../engine/game.js';
import { formatTreaty } from '../engine/treaties.js';
import type { Work } from '../../../core/work.js';
import type { Seats } from '../../../kit/board/seats.js';
import type { GameKind } from '../../../kit/board/sitting.js';

export const kind: GameKind<EmpiresGame> = {
  format: 'boardlets/empires',
  levels: LEVELS,
  create: createGame,
  think,
  readPlayer: ({ players, match }, name) => players[match.playerNamed(name)],
};

/** A computer's turn: a treaty with other computers if one is worth signing, or else a capture. */
export function* computersTurn(game: EmpiresGame, level: string, seats: Seats): Work<string> {
  const hasJustSigned = game.match.record.treaties.has(game.index - 1);
  if (level !== 'easy' && isTimeForTalks(game) && !hasJustSigned) {
    const { computersTreaty } = yield* Diplomacy.survey(game, (name) => seats.isComputer(name));
    if (computersTreaty) return formatTreaty(computersTreaty, game.players);
  }
  return yield* think(game, level);
}
