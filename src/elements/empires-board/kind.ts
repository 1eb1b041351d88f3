import { LEVELS, think } from '../../engine/empires/computer/choose.js';
import { Diplomacy } from '../../engine/empires/computer/diplomacy.js';
import { createGame, type EmpiresGame } from '../../engine/empires/game.js';
import { TABLE_SEATS } from '../../engine/empires/rounds.js';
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

/** Computers wait to see how the first round falls before they talk. */
export const isTimeForTalks = ({ match, round, survivors }: EmpiresGame): boolean =>
  match.rules.treaties && round > 1 && survivors > 2 && survivors <= TABLE_SEATS;

/** A computer's turn: a treaty with other computers if one is worth signing, or else a capture. */
export function* computersTurn(game: EmpiresGame, level: string, seats: Seats): Work<string> {
  const hasJustSigned = game.match.record.treaties.has(game.index - 1);
  if (level !== 'easy' && isTimeForTalks(game) && !hasJustSigned) {
    const { computersTreaty } = yield* Diplomacy.survey(game, (name) => seats.isComputer(name));
    if (computersTreaty) return formatTreaty(computersTreaty, game.players);
  }
  return yield* think(game, level);
}
