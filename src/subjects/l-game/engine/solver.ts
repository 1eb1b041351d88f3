import {
  ALL_CELLS,
  cellsIn,
  mapCell,
  PLACEMENTS,
  SYMMETRIES,
  UPRIGHT_LS,
  type Cells,
} from './board.js';
import { discOptions, opponentOf, readRules, type Position, type Rules } from './rules.js';

export type Outcome = 'win' | 'loss' | 'draw';

export interface Evaluation {
  readonly outcome: Outcome;
  /** Moves by both players until the game ends under best play; null in a draw. */
  readonly plies: number | null;
}

/*
 * No L is symmetric, so exactly one of a position's eight images has the waiting player's L
 * upright. Only those 2,296 images are stored. Ls are named here by their index in PLACEMENTS.
 */
const DISC_PAIRS = 120;
const SLOTS = UPRIGHT_LS.length * PLACEMENTS.length * DISC_PAIRS;

const pairOf = (a: number, b: number) => (a > b ? (a * (a - 1)) / 2 + b : (b * (b - 1)) / 2 + a);
const lowCell = (discs: Cells) => 31 - Math.clz32(discs & -discs);
const highCell = (discs: Cells) => 31 - Math.clz32(discs);

const slotOf = (waiting: number, mover: number, discs: Cells) =>
  ((waiting / SYMMETRIES) * PLACEMENTS.length + mover) * DISC_PAIRS +
  pairOf(lowCell(discs), highCell(discs));

const placementIndex = new Map(PLACEMENTS.map((piece, index) => [piece, index]));

/** Symmetries 5 and 6 are the quarter turns, which undo each other; the rest undo themselves. */
const UNDO_SYMMETRY = [0, 1, 2, 3, 4, 6, 5, 7];

/** Cell b1 lands somewhere else under each symmetry, so where it lands tells which one was applied. */
const B1_IMAGES = UNDO_SYMMETRY.map((_, symmetry) => mapCell(1, symmetry));

/** The placement that an L becomes under a symmetry. */
function imageOf(placement: number, symmetry: number): number {
  const own = placement % SYMMETRIES;
  return placement - own + B1_IMAGES.indexOf(mapCell(B1_IMAGES[own], symmetry));
}

/** Turns the board so that the L `first` is upright. */
function upright(first: number, second: number, discs: Cells): [number, number, Cells] {
  const symmetry = UNDO_SYMMETRY[first % SYMMETRIES];
  return [
    first - (first % SYMMETRIES),
    imageOf(second, symmetry),
    (1 << mapCell(lowCell(discs), symmetry)) | (1 << mapCell(highCell(discs), symmetry)),
  ];
}

interface Solved {
  waiting: number;
  mover: number;
  discs: Cells;
  plies: number;
}

/**
 * For each upright L and each pair of discs, where the other L fits. These are the positions, and
 * also the moves of each: any placement in the same list but its own.
 */
function listPlacements() {
  const fitting = new Map<number, number[]>();
  const blocked: Solved[] = [];
  for (let waiting = 0; waiting < PLACEMENTS.length; waiting += SYMMETRIES) {
    const beside = [...PLACEMENTS.keys()].filter(
      (other) => !(PLACEMENTS[other] & PLACEMENTS[waiting]),
    );
    const free = cellsIn(ALL_CELLS & ~PLACEMENTS[waiting]);
    for (let high = 1; high < free.length; high++) {
      for (let low = 0; low < high; low++) {
        const discs = (1 << free[high]) | (1 << free[low]);
        const movers = beside.filter((mover) => !(PLACEMENTS[mover] & discs));
        fitting.set(slotOf(waiting, 0, discs), movers);
        if (movers.length === 1) blocked.push({ waiting, mover: movers[0], discs, plies: 0 });
      }
    }
  }
  return { fitting, blocked };
}

const moverWins = (plies: number, rules: Rules) => (plies % 2 === 1) !== (rules === 'misere');

/**
 * Searches backwards from the blocked positions, half a move at a time. A landing, where the L is
 * placed and the discs are yet to move, wins once one disc move leads to a lost position, and loses
 * once all lead to won ones. A position is won once one of its landings wins, and lost once all
 * lose. Whatever is never reached is drawn. The table holds plies + 1, and 0 for a draw.
 */
function solve(rules: Rules): Uint8Array {
  const table = new Uint8Array(SLOTS);
  const [losingDiscMoves, losingLandings] = [new Uint8Array(SLOTS), new Uint8Array(SLOTS)];
  const { fitting, blocked: queue } = listPlacements();
  for (const { waiting, mover, discs } of queue) table[slotOf(waiting, mover, discs)] = 1;
  for (const solved of queue) {
    // One ply earlier the roles were swapped, so this position's mover was the one waiting.
    const [waiting, landed, discsAfter] = upright(solved.mover, solved.waiting, solved.discs);
    const wins = !moverWins(solved.plies, rules);
    const plies = solved.plies + 1;
    // A disc move can always be reversed, so the same list gives the discs' earlier cells.
    const earlier = discOptions(PLACEMENTS[waiting] | PLACEMENTS[landed], discsAfter, rules);
    for (const discs of earlier) {
      const firstSlot = slotOf(waiting, 0, discs);
      const landing = firstSlot + landed * DISC_PAIRS;
      if (losingDiscMoves[landing] === earlier.length) continue;
      // A landing that wins is marked with the full count too, since either way it is settled.
      if (wins) losingDiscMoves[landing] = earlier.length;
      else if (++losingDiscMoves[landing] < earlier.length) continue;
      const movers = fitting.get(firstSlot) ?? [];
      for (const mover of movers) {
        const slot = firstSlot + mover * DISC_PAIRS;
        if (mover === landed || table[slot]) continue;
        if (!wins && ++losingLandings[slot] < movers.length - 1) continue;
        table[slot] = plies + 1;
        queue.push({ waiting, mover, discs, plies });
      }
    }
  }
  return table;
}

const tables: Partial<Record<Rules, Uint8Array>> = {};

/** Like `evaluate`, for callers that have already checked `rules`. */
export function lookUp(position: Position, rules: Rules): Evaluation {
  const waiting = placementIndex.get(position[opponentOf(position.turn)]);
  const mover = placementIndex.get(position[position.turn]);
  if (waiting === undefined || mover === undefined) {
    throw new TypeError('Expected a position from parsePosition or applyMove');
  }
  const table = (tables[rules] ??= solve(rules));
  const plies = table[slotOf(...upright(waiting, mover, position.discs))] - 1;
  if (plies < 0) return { outcome: 'draw', plies: null };
  return { outcome: moverWins(plies, rules) ? 'win' : 'loss', plies };
}

/** The result under best play, for the player to move. Solves the game on first use. */
export const evaluate = (position: Position, rules?: Rules): Evaluation =>
  lookUp(position, readRules(rules));
