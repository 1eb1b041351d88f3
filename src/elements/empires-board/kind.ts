import { LEVELS, think } from '../../engine/empires/computer/choose.js';
import { Diplomacy, isTimeForTalks } from '../../engine/empires/computer/diplomacy.js';
import { createGame, type EmpiresGame } from '../../engine/empires/game.js';
import { formatTreaty } from '../../engine/empires/treaties.js';
import type { Work } from '../../engine/shared/work.js';
import type { Seats } from '../../ui/board/seats.js';
import type { GameKind } from '../../ui/board/sitting.js';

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
