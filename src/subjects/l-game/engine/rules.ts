import { readWord, type Option } from '../../../core/options.js';
import { ALL_CELLS, cellsIn, nameOf, namesOf, PLACEMENTS, sizeOf, type Cells } from './board.js';
import { problem } from './problems.js';

export const PLAYERS = ['red', 'blue'] as const;
export type Player = (typeof PLAYERS)[number];

export const RULE_SETS = ['classic', 'misere', 'forced-neutral', 'both-neutrals'] as const;
export type Rules = (typeof RULE_SETS)[number];

export interface Position {
  readonly red: Cells;
  readonly blue: Cells;
  readonly discs: Cells;
  readonly turn: Player;
}

export interface Move {
  /** Where the L goes. */
  readonly piece: Cells;
  /** The cells that discs leave. */
  readonly from: Cells;
  /** The cells that discs move to. */
  readonly to: Cells;
}

/** The fewest and the most discs that may move in one turn. */
export const DISC_LIMITS: Record<Rules, readonly [number, number]> = {
  classic: [0, 1],
  misere: [0, 1],
  'forced-neutral': [1, 1],
  'both-neutrals': [0, 2],
};

export const readRules = (rules: Option<Rules>): Rules =>
  readWord('rules', typeof rules === 'string' ? rules.replace(/è/i, 'e') : rules, RULE_SETS);

export const opponentOf = (player: Player): Player => (player === 'red' ? 'blue' : 'red');

function fitsIn(position: Position): (piece: Cells) => boolean {
  const own = position[position.turn];
  const taken = position[opponentOf(position.turn)] | position.discs;
  return (piece) => !(piece & taken) && piece !== own;
}

/** Where the player to move may put their L. */
export const legalPlacements = (position: Position): Cells[] => PLACEMENTS.filter(fitsIn(position));

export const canMove = (position: Position): boolean => PLACEMENTS.some(fitsIn(position));

/** Where the two discs may stand after step 2, given the cells that the Ls cover. */
export function discOptions(covered: Cells, discs: Cells, rules: Rules): Cells[] {
  const [fewest, most] = DISC_LIMITS[rules];
  const first = discs & -discs;
  const options = fewest === 0 ? [discs] : [];
  for (let free = ALL_CELLS & ~(covered | discs); free; free &= free - 1) {
    const target = free & -free;
    options.push((discs ^ first) | target, first | target);
    if (most < 2) continue;
    for (let rest = free ^ target; rest; rest &= rest - 1) options.push(target | (rest & -rest));
  }
  return options;
}

/** The move that leaves the L on `piece` and the discs on `discs`. */
export const moveTo = (position: Position, piece: Cells, discs: Cells): Move => ({
  piece,
  from: position.discs & ~discs,
  to: discs & ~position.discs,
});

export function legalMoves(position: Position, rules: Rules): Move[] {
  const other = position[opponentOf(position.turn)];
  return legalPlacements(position).flatMap((piece) =>
    discOptions(piece | other, position.discs, rules).map((discs) =>
      moveTo(position, piece, discs),
    ),
  );
}

/** The position after a move that is already known to be legal. */
export const after = ({ red, blue, discs, turn }: Position, move: Move): Position => ({
  red: turn === 'red' ? move.piece : red,
  blue: turn === 'blue' ? move.piece : blue,
  discs: (discs & ~move.from) | move.to,
  turn: opponentOf(turn),
});

function refuseAny(cells: Cells, code: 'cell-has-l' | 'cell-has-disc' | 'no-disc'): void {
  if (cells) throw problem(code, { cell: nameOf(cellsIn(cells)[0]) });
}

export function checkShape(piece: Cells): void {
  if (!PLACEMENTS.includes(piece)) throw problem('l-shape', { cells: namesOf(piece) });
}

/** Throws if the L of the player to move may not cover these cells. */
export function checkFree(position: Position, cells: Cells): void {
  refuseAny(cells & position[opponentOf(position.turn)], 'cell-has-l');
  refuseAny(cells & position.discs, 'cell-has-disc');
}

/** Throws unless step 1 may put the L here. */
export function checkPlacement(position: Position, piece: Cells): void {
  checkShape(piece);
  checkFree(position, piece);
  if (piece === position[position.turn]) throw problem('same-place');
}

/** Throws if a disc would land on something. */
export function checkDiscTargets(position: Position, { piece, from, to }: Move): void {
  refuseAny(to & (piece | position[opponentOf(position.turn)]), 'cell-has-l');
  refuseAny(to & position.discs & ~from, 'cell-has-disc');
}

function checkMove(position: Position, move: Move, rules: Rules): void {
  checkPlacement(position, move.piece);
  const [fewest, most] = DISC_LIMITS[rules];
  refuseAny(move.from & ~position.discs, 'no-disc');
  if (sizeOf(move.from) > most) throw problem('one-disc-only');
  if (sizeOf(move.from) < fewest) throw problem('disc-must-move');
  checkDiscTargets(position, move);
}

/** The position after a move. Throws if it is not legal. */
export function play(position: Position, move: Move, rules: Rules): Position {
  checkMove(position, move, rules);
  return Object.freeze(after(position, move));
}
