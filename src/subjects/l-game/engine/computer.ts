import { readWord, type Option } from '../../../core/options.js';
import { problem } from '../../../core/problems.js';
import { pick, seededRandom, shuffled, type Random } from '../../../core/random.js';
import { highest, ranked } from '../../../core/ranking.js';
import { inSlices, type Work } from '../../../core/work.js';
import { gradeAll, merit, roomAfter, type GradedMove } from './analysis.js';
import type { LGame } from './game.js';
import { formatMove } from './notation.js';
import { after, type Move, type Position, type Rules } from './rules.js';

export const LEVELS = ['easy', 'medium', 'hard', 'perfect'] as const;
export type Level = (typeof LEVELS)[number];

/** How many plies each level sees. To it, anything beyond looks like a draw. */
const HORIZON = { easy: 1, medium: 2, hard: 4, perfect: Infinity };
const EASY_OVERSIGHT = 0.5;
/** How many of its best-liked moves a level picks from, so that games differ. */
const VARIETY = 5;

/** The share of replies that lose. A loss at once is easy to see coming, and counts for less. */
function trapValue(position: Position, rules: Rules): number {
  const replies = gradeAll(position, rules);
  const danger = ({ outcome, plies }: GradedMove) =>
    outcome !== 'loss' ? 0 : plies === 2 ? 0.6 : 1;
  return replies.reduce((sum, reply) => sum + danger(reply), 0) / replies.length;
}

function* weigh(position: Position, rules: Rules, level: Level, random: Random): Work<Move> {
  const horizon = level === 'easy' && random() < EASY_OVERSIGHT ? 0 : HORIZON[level];
  const seenMerit = (graded: GradedMove) => ((graded.plies ?? 0) <= horizon ? merit(graded) : 0);
  const best = highest(shuffled(gradeAll(position, rules), random), seenMerit);
  if (level === 'easy' || level === 'medium' || seenMerit(best[0]) !== 0) return best[0].move;

  // Nothing is decided: `hard` squeezes the opponent, and `perfect` lays traps.
  const appeal = new Map<Move, number>();
  for (const { move } of best) {
    yield;
    appeal.set(
      move,
      level === 'hard' ? -roomAfter(position, move) : trapValue(after(position, move), rules),
    );
  }
  const favourites = ranked([...appeal], ([, value]) => value);
  return pick(favourites.slice(0, Math.min(VARIETY, Math.ceil(best.length / 2))), random)[0];
}

export function* think({ position, setup, index }: LGame, level: Level): Work<string> {
  const random = seededRandom(`${setup.seed}/${index}`);
  return formatMove(yield* weigh(position, setup.rules, level, random));
}

/** The computer's move. The same game, seed and level always give the same one. */
export async function chooseMove(
  game: LGame,
  { level, signal }: { level?: Option<Level>; signal?: AbortSignal } = {},
): Promise<string> {
  if (game.result) throw problem('game-over');
  return inSlices(think(game, readWord('level', level, LEVELS, 'medium')), signal);
}
