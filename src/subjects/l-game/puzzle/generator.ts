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
  // Edition 2 where both discs may move. Its few wins in 3 or 5 plies all look alike.
  { easy: [1, 2], medium: [3, 9], hard: [7, Infinity] },
];
const TEMPTING_POOL = 4;
/** In misère, the fewer places the right move leaves, the harder they are to find. */
const MISERE_ROOM = { easy: [2, 3], medium: [1, 2], hard: [1] };
const PUZZLES_PER_POSITION = 10;
const POOL = 200;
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

/** For each cell of one set and each of the other, how many steps lie between them. */
const steps = (first: Cells, second: Cells) =>
  cellsIn(first).flatMap((a) =>
    cellsIn(second).map((b) => Math.abs((a % 4) - (b % 4)) + Math.abs((a >> 2) - (b >> 2))),
  );

const discsAfter = ({ position, move }: Candidate) => position.discs ^ move.from ^ move.to;

/** Where the discs lie, how near each piece is to the others, and how like the other choices it is. */
function looksOf(candidate: Candidate, all: Candidate[]): number[] {
  const { position, move } = candidate;
  const discs = discsAfter(candidate);
  const shared = (cellsOf: (other: Candidate) => Cells) =>
    all.reduce((sum, other) => sum + sizeOf(cellsOf(other) & cellsOf(candidate)), 0);
  return [
    ...[CENTRE, CORNERS, ~(CENTRE | CORNERS), position.red].map((cells) => sizeOf(discs & cells)),
    ...[
      steps(discs, discs),
      steps(discs, move.piece),
      steps(discs, position.blue),
      steps(move.piece, position.blue),
      steps(move.from, move.to),
    ].flatMap((list) => [list.filter((n) => n === 1).length, list.reduce((a, b) => a + b, 0)]),
    shared(discsAfter),
    shared((other) => other.move.piece | discsAfter(other)),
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
    // With both discs free, most positions are won, and wins would crowd out the defences.
    if (rules === 'both-neutrals' && value.plies && random() < 0.8) continue;
    const [best, worse] = study(position, rules, depth);
    const byKind: (Candidate[] | undefined)[] = [];
    for (const other of worse) (byKind[kindOf(other)] ??= []).push(other);
    const rights = best.filter(
      (right) =>
        byKind[kindOf(right)]?.[1] &&
        (!isMisere || MISERE_ROOM[difficulty].includes(roomOf(right))),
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
  const depths = DEPTHS[edition > 1 && rules === 'both-neutrals' ? 2 : edition - 1];
  const depth = depths[rules === 'misere' ? 'easy' : difficulty];
  const choices = (edition === 1 ? firstEdition : secondEdition)(rules, depth, random, difficulty);
  return { position: choices[0].position, moves: choices.map(({ move }) => move) };
}
