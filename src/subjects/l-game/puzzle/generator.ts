import { drawFairly } from '../../../core/fair-draw.js';
import type { Difficulty } from '../../../core/options.js';
import { pick, seededRandom, shuffled, type Random } from '../../../core/random.js';
import { highest, ranked } from '../../../core/ranking.js';
import { gradeAll, merit, outcomeRank, roomAfter } from '../engine/analysis.js';
import { ALL_CELLS, cellsIn, PLACEMENTS, setOf, sizeOf, type Cells } from '../engine/board.js';
import type { Move, Position, Rules } from '../engine/rules.js';
import { lookUp, type Evaluation } from '../engine/solver.js';

// A seed must give the same puzzle in every release: what this file draws, and when, is frozen.

type Depth = readonly [least: number, most: number];

/** In each edition, how many plies ahead a reader must see to tell the right choice. */
const DEPTHS: Record<Difficulty, Depth>[] = [
  { easy: [1, 2], medium: [3, 4], hard: [5, Infinity] },
  { easy: [1, 2], medium: [3, 6], hard: [6, Infinity] },
];
const TEMPTING_POOL = 4;
/** In misère, the fewer places the right move leaves, the harder they are to find. 3 means 3 or more. */
const MISERE_ROOM = { easy: 3, medium: 2, hard: 1 };
const PUZZLES_PER_POSITION = 16;
const POOL = 160;
const CENTRE = 0x0660;
const CORNERS = 0x9009;

interface Candidate {
  readonly position: Position;
  readonly move: Move;
}

const isAtDepth = ({ plies }: Evaluation, [least, most]: Depth) =>
  plies !== null && plies >= least && plies <= most;

function randomPosition(random: Random): Position {
  const red = pick(PLACEMENTS, random);
  const blue = pick(
    PLACEMENTS.filter((piece) => !(piece & red)),
    random,
  );
  const discs = setOf(shuffled(cellsIn(ALL_CELLS & ~(red | blue)), random).slice(0, 2));
  return { red, blue, discs, turn: 'red' };
}

/** The best moves unless they lose, and the worse ones that it takes this depth to tell from them. */
function study(position: Position, rules: Rules, depth: Depth) {
  const graded = gradeAll(position, rules);
  const best = highest(graded, merit).filter(({ outcome }) => outcome !== 'loss');
  const wrong = graded.filter(
    (other) =>
      best.length > 0 &&
      outcomeRank(other) < outcomeRank(best[0]) &&
      (best[0].plies
        ? isAtDepth(best[0], depth) && (other.plies ?? Infinity) >= depth[0]
        : isAtDepth(other, depth)),
  );
  return [best, wrong].map((moves) => moves.map(({ move }): Candidate => ({ position, move })));
}

const roomOf = ({ position, move }: Candidate) => roomAfter(position, move);
const discsMoved = ({ move }: Candidate) => sizeOf(move.from);

function firstEdition(rules: Rules, depth: Depth, random: Random): Candidate[] {
  for (;;) {
    const [best, worse] = study(randomPosition(random), rules, depth);
    if (best.length === 0) continue;
    const right = pick(best, random);
    const wrong = worse.filter((other) => discsMoved(other) === discsMoved(right));
    if (wrong.length < 2) continue;
    // A plausible mistake looks like the right move: it leaves the opponent about as much room.
    const tempting = ranked(
      shuffled(wrong, random),
      (other) => -Math.abs(roomOf(other) - roomOf(right)),
    ).slice(0, TEMPTING_POOL);
    return shuffled([right, ...shuffled(tempting, random).slice(0, 2)], random);
  }
}

/** How many cells of one set are one step from cells of the other, and how many are two. */
function contacts(first: Cells, second: Cells): number[] {
  const counts = [0, 0, 0];
  for (const a of cellsIn(first)) {
    for (const b of cellsIn(second))
      counts[Math.min(3, Math.abs((a % 4) - (b % 4)) + Math.abs((a >> 2) - (b >> 2))) % 3]++;
  }
  return counts.slice(1);
}

const discsAfter = ({ position, move }: Candidate) => position.discs ^ move.from ^ move.to;
const coverOf = (candidate: Candidate) => candidate.move.piece | discsAfter(candidate);

function looksOf(candidate: Candidate, all: Candidate[]): number[] {
  const { position, move } = candidate;
  const discs = discsAfter(candidate);
  return [
    sizeOf(discs & CENTRE),
    sizeOf(discs & CORNERS),
    ...contacts(discs, discs),
    ...contacts(discs, move.piece),
    ...contacts(discs, position.blue),
    ...contacts(move.piece, position.blue),
    all.reduce((sum, other) => sum + sizeOf(coverOf(other) & coverOf(candidate)), 0),
  ];
}

/** The three choices are of one kind: as many discs moved, and centre cells and corners covered. */
const kindOf = (candidate: Candidate) =>
  discsMoved(candidate) * 16 +
  sizeOf(candidate.move.piece & CENTRE) * 4 +
  sizeOf(candidate.move.piece & CORNERS);

function secondEdition(rules: Rules, depth: Depth, random: Random, difficulty: Difficulty) {
  const pool: Candidate[][] = [];
  const isMisere = rules === 'misere';
  while (pool.length < POOL) {
    const position = randomPosition(random);
    // Grading is slow, so skip what cannot do. Only an L in a corner can be blocked.
    const value = lookUp(position, rules);
    if (isMisere ? !(position.blue & CORNERS) : value.plies && !isAtDepth(value, depth)) continue;
    const [best, worse] = study(position, rules, depth);
    const byKind: (Candidate[] | undefined)[] = [];
    for (const other of worse) (byKind[kindOf(other)] ??= []).push(other);
    const rights = best.filter(
      (right) =>
        byKind[kindOf(right)]?.[1] &&
        (!isMisere || Math.min(roomOf(right), 3) === MISERE_ROOM[difficulty]),
    );
    for (let left = rights.length && PUZZLES_PER_POSITION; left > 0; left--) {
      const right = pick(rights, random);
      const wrong = byKind[kindOf(right)] ?? [];
      const choices = [right, pick(wrong, random), pick(wrong, random)];
      if (choices[1] !== choices[2]) pool.push(choices);
    }
  }
  // Where one move decides, counting the opponent's places is the idea, and no shortcut.
  return drawFairly(
    pool,
    (choice, all) => [...looksOf(choice, all), depth[0] > 1 ? roomOf(choice) : 0],
    random,
  );
}

/** A position with red to move, and three moves of which exactly one has the best outcome. */
export function generatePuzzle(
  seed: string,
  difficulty: Difficulty,
  rules: Rules,
  edition = 1,
): { position: Position; moves: Move[] } {
  const random = seededRandom(`${seed}/${difficulty}`);
  // In misère no result is forced more than one ply ahead.
  const depth = DEPTHS[edition - 1][rules === 'misere' ? 'easy' : difficulty];
  const choices = (edition === 1 ? firstEdition : secondEdition)(rules, depth, random, difficulty);
  return { position: choices[0].position, moves: choices.map(({ move }) => move) };
}
