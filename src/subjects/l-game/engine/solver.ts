import { cellsIn, mapCell, mapCells, PLACEMENTS, SYMMETRIES, UPRIGHT_LS } from './board.js';
import type { Cells } from './board.js';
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

const images = PLACEMENTS.map((): number[] => []);

/** The placement that an L becomes under a symmetry. */
const imageOf = (placement: number, symmetry: number): number =>
  (images[placement][symmetry] ??= PLACEMENTS.indexOf(mapCells(PLACEMENTS[placement], symmetry)));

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

/** For each upright L, the placements that do not overlap it. */
const placementsBeside = () =>
  UPRIGHT_LS.map((piece) => [...PLACEMENTS.keys()].filter((other) => !(PLACEMENTS[other] & piece)));

/** Counts the moves of every stored position, and lists the positions that have none. */
function countMoves(rules: Rules, beside: number[][]) {
  const moveCounts = new Uint16Array(SLOTS);
  const blocked: Solved[] = [];
  // Every placement leaves six cells free, and so the same number of disc moves.
  const movesPerPlacement = discOptions(0xff00, 0b11, rules).length;
  beside.forEach((movers, index) => {
    const waiting = index * SYMMETRIES;
    const free = cellsIn(0xffff & ~PLACEMENTS[waiting]);
    for (const high of free) {
      for (const low of free) {
        if (low === high) break;
        const discs = (1 << high) | (1 << low);
        const fitting = movers.filter((mover) => !(PLACEMENTS[mover] & discs));
        if (fitting.length === 1) blocked.push({ waiting, mover: fitting[0], discs, plies: 0 });
        for (const mover of fitting) {
          moveCounts[slotOf(waiting, mover, discs)] = (fitting.length - 1) * movesPerPlacement;
        }
      }
    }
  });
  return { moveCounts, blocked };
}

const moverWins = (plies: number, rules: Rules) => (plies % 2 === 1) !== (rules === 'misere');

/**
 * Searches backwards from the blocked positions. A position is won once one move leads to a lost
 * one, and lost once all lead to won ones; whatever is never reached is drawn.
 * The table holds plies + 1, and 0 for a draw.
 */
export function solve(rules: Rules): Uint8Array {
  const table = new Uint8Array(SLOTS);
  const beside = placementsBeside();
  const { moveCounts: movesLeft, blocked: queue } = countMoves(rules, beside);
  for (const { waiting, mover, discs } of queue) table[slotOf(waiting, mover, discs)] = 1;

  for (const solved of queue) {
    // One ply earlier the roles were swapped, so this position's mover was the one waiting.
    const [waiting, landed, discsAfter] = upright(solved.mover, solved.waiting, solved.discs);
    const lost = !moverWins(solved.plies, rules);
    const plies = solved.plies + 1;
    const movers = beside[waiting / SYMMETRIES];
    // A disc move can always be reversed, so the same list gives the discs' earlier cells.
    for (const discs of discOptions(PLACEMENTS[waiting] | PLACEMENTS[landed], discsAfter, rules)) {
      const firstSlot = slotOf(waiting, 0, discs);
      for (const mover of movers) {
        if (mover === landed || (PLACEMENTS[mover] | PLACEMENTS[landed]) & discs) continue;
        const slot = firstSlot + mover * DISC_PAIRS;
        if (table[slot] || !(lost || --movesLeft[slot] === 0)) continue;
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
