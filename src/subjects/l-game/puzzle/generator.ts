import { pick, seededRandom, shuffled, type Random } from '../../../core/random.js';
import { ranked } from '../../../core/ranking.js';
import type { Difficulty } from '../../../core/options.js';
import {
  bestMoves,
  gradeAll,
  outcomeRank,
  roomAfter,
  type GradedMove,
} from '../engine/analysis.js';
import { ALL_CELLS, cellsIn, PLACEMENTS, setOf, sizeOf } from '../engine/board.js';
import type { Move, Position, Rules } from '../engine/rules.js';

// A seed must give the same puzzle in every release: what this file draws, and when, is frozen.

/** How many plies ahead a reader must see to tell the right choice from the others. */
const DEPTHS: Record<Difficulty, [number, number]> = {
  easy: [1, 2],
  medium: [3, 4],
  hard: [5, Infinity],
};
const WRONG_CHOICES = 2;
const TEMPTING_POOL = 4;

function randomPosition(random: Random): Position {
  const red = pick(PLACEMENTS, random);
  const blue = pick(
    PLACEMENTS.filter((piece) => !(piece & red)),
    random,
  );
  const discs = setOf(shuffled(cellsIn(ALL_CELLS & ~(red | blue)), random).slice(0, 2));
  return { red, blue, discs, turn: 'red' };
}

function choicesFor(position: Position, rules: Rules, difficulty: Difficulty, random: Random) {
  const [least, most] = DEPTHS[difficulty];
  const atDepth = ({ plies }: GradedMove) => plies !== null && plies >= least && plies <= most;
  const best = bestMoves(position, rules);
  if (best.length === 0 || best[0].outcome === 'loss') return null;
  const right = pick(best, random);
  if (right.outcome === 'win' && !atDepth(right)) return null;

  const wrong = gradeAll(position, rules).filter(
    (other) =>
      outcomeRank(other) < outcomeRank(right) &&
      // Neither a different number of disc moves nor a shallow blunder may give a choice away.
      sizeOf(other.move.from) === sizeOf(right.move.from) &&
      (right.outcome === 'win' ? (other.plies ?? least) >= least : atDepth(other)),
  );
  if (wrong.length < WRONG_CHOICES) return null;
  // A plausible mistake looks like the right move: it leaves the opponent about as much room.
  const room = roomAfter(position, right.move);
  const tempting = ranked(
    shuffled(wrong, random),
    ({ move }) => -Math.abs(roomAfter(position, move) - room),
  ).slice(0, TEMPTING_POOL);
  return shuffled([right, ...shuffled(tempting, random).slice(0, WRONG_CHOICES)], random);
}

/** A position with red to move, and three moves of which exactly one has the best outcome. */
export function generatePuzzle(
  seed: string,
  difficulty: Difficulty,
  rules: Rules,
  _edition = 1,
): { position: Position; moves: Move[] } {
  // In misère no result is forced more than one ply ahead, so every puzzle is an easy one.
  const depth = rules === 'misere' ? 'easy' : difficulty;
  const random = seededRandom(`${seed}/${difficulty}`);
  for (;;) {
    const position = randomPosition(random);
    const choices = choicesFor(position, rules, depth, random);
    if (choices) return { position, moves: choices.map(({ move }) => move) };
  }
}
