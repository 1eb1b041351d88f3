import { drawFairly, nearness } from '../../../core/fair-draw.js';
import type { Difficulty } from '../../../core/options.js';
import { pick, seededRandom, shuffled, type Random } from '../../../core/random.js';
import { highest, ranked } from '../../../core/ranking.js';
import { gradeAll, merit, outcomeRank, roomAfter } from '../engine/analysis.js';
import {
  ALL_CELLS,
  cellsIn,
  CENTRE,
  PLACEMENTS,
  setOf,
  sizeOf,
  type Cells,
} from '../engine/board.js';
import type { Move, Position, Rules } from '../engine/rules.js';
import { lookUp, type Evaluation } from '../engine/solver.js';

// A seed must give the same puzzle in every release: what this file draws, and when, is frozen.

type Depth = readonly [least: number, most: number];

/** How many plies ahead a reader must see to tell the right choice. */
type Depths = Record<Difficulty, Depth>;

const FIRST_DEPTHS: Depths = { easy: [1, 2], medium: [3, 4], hard: [5, Infinity] };
const SECOND_DEPTHS: Depths = { easy: [1, 2], medium: [3, 6], hard: [6, Infinity] };
/** Where both discs may move, the few wins in 3 or 5 plies all look alike. */
const BOTH_NEUTRALS_DEPTHS: Depths = { easy: [1, 2], medium: [3, 9], hard: [7, Infinity] };
const TEMPTING_POOL = 4;
/** In misère, the fewer places the right move leaves, the harder they are to find. */
const MISERE_ROOM = { easy: 3, medium: 2, hard: 1 };
const POSITIONS = 60;
/** Where right moves look less like wrong ones, it takes more puzzles to find a fair one. */
const PUZZLES_PER_POSITION = { classic: 10, 'forced-neutral': 10, misere: 18, 'both-neutrals': 18 };
const CORNERS = 0x9009;
const EDGES = 0x6996;

interface Candidate {
  readonly position: Position;
  readonly move: Move;
}

/** In misère no result is forced more than one ply ahead. */
const depthIn = (depths: Depths, rules: Rules, difficulty: Difficulty) =>
  depths[rules === 'misere' ? 'easy' : difficulty];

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

function firstEdition(rules: Rules, difficulty: Difficulty, random: Random): Candidate[] {
  const depth = depthIn(FIRST_DEPTHS, rules, difficulty);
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

const near = (first: Cells, second: Cells) => nearness(cellsIn(first), cellsIn(second), 4);

/** How far to the right, and how far down, some cells lie in all. */
const placeOf = (cells: Cells) =>
  cellsIn(cells).reduce(([x, y], cell) => [x + (cell % 4), y + (cell >> 2)], [0, 0]);

const discsAfter = ({ position, move }: Candidate) => position.discs ^ move.from ^ move.to;

/** Where the discs lie, how near each piece is to the others, and how like the other choices it is. */
function looksOf(candidate: Candidate, all: Candidate[]): number[] {
  const { position, move } = candidate;
  const discs = discsAfter(candidate);
  const shared = (cellsOf: (other: Candidate) => Cells) =>
    all.reduce((sum, other) => sum + sizeOf(cellsOf(other) & cellsOf(candidate)), 0);
  const toEachOther = near(discs & -discs, discs);
  const toPiece = near(discs, move.piece);
  return [
    ...[CENTRE, CORNERS, EDGES, position.red].map((cells) => sizeOf(discs & cells)),
    ...[CENTRE, CORNERS, EDGES].map((cells) => sizeOf(move.to & cells)),
    sizeOf(move.piece & position.red),
    ...[discs, move.piece].flatMap(placeOf),
    ...toEachOther,
    ...toPiece,
    ...near(discs, position.blue),
    ...near(move.piece, position.blue),
    ...near(move.from, move.to),
    // These looks give more away in pairs than apart.
    toPiece[0] * 3 + sizeOf(discs & EDGES),
    sizeOf(discs & CENTRE) * 3 + sizeOf(discs & position.red),
    toPiece[0] * 6 + toEachOther[1],
    shared(discsAfter),
    shared((other) => other.move.piece),
    shared((other) => other.move.piece | discsAfter(other)),
  ];
}

/** The three choices are of one kind: as many discs moved, and centre cells and corners covered. */
const kindOf = (candidate: Candidate) =>
  discsMoved(candidate) * 16 +
  sizeOf(candidate.move.piece & CENTRE) * 4 +
  sizeOf(candidate.move.piece & CORNERS);

/** Draws positions with red to move. */
export type Source = (random: Random) => Position;

function secondEdition(
  rules: Rules,
  difficulty: Difficulty,
  random: Random,
  source: Source,
): Candidate[] {
  const depths = rules === 'both-neutrals' ? BOTH_NEUTRALS_DEPTHS : SECOND_DEPTHS;
  const depth = depthIn(depths, rules, difficulty);
  const pool: Candidate[][] = [];
  const isMisere = rules === 'misere';
  const each = PUZZLES_PER_POSITION[rules];
  while (pool.length < POSITIONS * each) {
    const position = source(random);
    // Grading is slow, so skip what cannot do. Only an L in a corner can be blocked.
    const value = lookUp(position, rules);
    if (isMisere ? !(position.blue & CORNERS) : value.plies && !isAtDepth(value, depth)) continue;
    // With both discs free, most positions are won, and wins would crowd out the defences.
    if (rules === 'both-neutrals' && value.plies && random() < 0.8) continue;
    const [best, worse] = study(position, rules, depth);
    const byKind: (Candidate[] | undefined)[] = [];
    for (const other of worse) (byKind[kindOf(other)] ??= []).push(other);
    const rights = best.filter(
      (right) =>
        byKind[kindOf(right)]?.[1] && (!isMisere || roomOf(right) <= MISERE_ROOM[difficulty]),
    );
    for (let left = rights.length && each; left > 0; left--) {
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
  source = randomPosition,
): { position: Position; moves: Move[] } {
  const random = seededRandom(`${seed}/${difficulty}`);
  const choices = (edition === 1 ? firstEdition : secondEdition)(rules, difficulty, random, source);
  return { position: choices[0].position, moves: choices.map(({ move }) => move) };
}
