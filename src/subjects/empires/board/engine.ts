import { LEVELS, think } from '../engine/computer/choose.js';
import { Diplomacy, isTimeForTalks } from '../engine/computer/diplomacy.js';
import { livelySeed } from '../engine/fresh-seed.js';
import { createGame, type EmpiresGame } from '../engine/game.js';
import { formatTreaty } from '../engine/treaties.js';
import type { Work } from '../../../core/work.js';
import type { Engine } from '../../../kit/board/board.js';

export const engine: Engine<EmpiresGame> = {
  format: 'boardlets/empires',
  levels: LEVELS,
  create: createGame,
  freshSeed: livelySeed,
  readPlayer: ({ players, match }, name) => players[match.playerNamed(name)],

  /** A treaty with other computers if one is worth signing, or else a capture. */
  *think(game, level, isComputer): Work<string> {
    const hasJustSigned = game.match.record.treaties.has(game.index - 1);
    if (level !== 'easy' && isTimeForTalks(game) && !hasJustSigned) {
      const { computersTreaty } = yield* Diplomacy.survey(game, isComputer);
      if (computersTreaty) return formatTreaty(computersTreaty, game.players);
    }
    return yield* think(game, level);
  },
};
