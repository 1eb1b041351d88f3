import { readWord, type Option } from '../../../../core/options.js';
import { problem } from '../../../../core/problems.js';
import { seededRandom } from '../../../../core/random.js';
import { inSlices, type Work } from '../../../../core/work.js';
import type { EmpiresGame } from '../game.js';
import type { Match } from '../match.js';
import { formatMove } from '../moves.js';
import { sideOf } from '../treaties.js';
import { lookAhead } from './look-ahead.js';
import { plainCapture } from './policy.js';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

const EASY_APPETITE = 0.6;

/** Grabs some cards with no thought for the total. */
function carelessCapture({ territory, player, treaties }: Match, seed: string): number[] {
  const random = seededRandom(seed);
  const allies = sideOf(player, treaties);
  const cells = territory
    .takeable(player)
    .filter((cell) => !allies.includes(territory.owners[cell]));
  const grabbed = cells.filter(() => random() < EASY_APPETITE);
  return grabbed.length > 0 ? grabbed : cells.slice(0, 1);
}

/** A seed for whatever is random in this turn. */
export const turnSeed = (game: EmpiresGame): string => `${String(game.setup.seed)}/${game.index}`;

function* chooseCells(game: EmpiresGame, level: string): Work<readonly number[]> {
  const { match } = game;
  if (level === 'easy') return carelessCapture(match, turnSeed(game));
  if (level === 'hard') return yield* lookAhead(match, turnSeed(game));
  return plainCapture(match.territory, match.player, sideOf(match.player, match.treaties)).cells;
}

export function* think(game: EmpiresGame, level: string): Work<string> {
  return formatMove(game.match, { cells: yield* chooseCells(game, level) });
}

/** The computer's capture or pass. The same game, seed and level always give the same one. */
export async function chooseMove(
  game: EmpiresGame,
  { level, signal }: { level?: Option<Level>; signal?: AbortSignal } = {},
): Promise<string> {
  if (game.result) throw problem('game-over');
  return inSlices(think(game, readWord('level', level, LEVELS, 'medium')), signal);
}
