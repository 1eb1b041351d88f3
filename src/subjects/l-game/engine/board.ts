import { cellName } from '../../../core/cells.js';
import { range } from '../../../core/range.js';

/** A set of cells as 16 bits in reading order: bit 0 is a1 and bit 15 is d4. */
export type Cells = number;

export const SIDE = 4;
export const ALL_CELLS: Cells = 0xffff;
/** The cells b2, c2, b3 and c3. */
export const CENTRE: Cells = 0x0660;

export function cellsIn(set: Cells): number[] {
  const cells = [];
  for (let rest = set; rest; rest &= rest - 1) cells.push(31 - Math.clz32(rest & -rest));
  return cells;
}

export const setOf = (cells: readonly number[]): Cells =>
  cells.reduce((set, cell) => set | (1 << cell), 0);

export const has = (set: Cells, cell: number): boolean => ((set >> cell) & 1) === 1;

export const sizeOf = (set: Cells): number => cellsIn(set).length;

export const nameOf = (cell: number): string => cellName(cell, SIDE);

export const namesOf = (set: Cells): string => cellsIn(set).map(nameOf).join(' ');

export const SYMMETRIES = 8;

/** Where a cell lands when the board is mirrored or turned; symmetry 0 leaves it alone. */
export function mapCell(cell: number, symmetry: number): number {
  const x = symmetry & 1 ? SIDE - 1 - (cell % SIDE) : cell % SIDE;
  const y = symmetry & 2 ? SIDE - 1 - (cell >> 2) : cell >> 2;
  return symmetry & 4 ? x * SIDE + y : y * SIDE + x;
}

export const mapCells = (set: Cells, symmetry: number): Cells =>
  setOf(cellsIn(set).map((cell) => mapCell(cell, symmetry)));

/** The letter L as it is printed, in each of the six places where it fits. */
export const UPRIGHT_LS: readonly Cells[] = [0, 1, 2, 4, 5, 6].map(
  (offset) => setOf([0, 4, 8, 9]) << offset,
);

/**
 * All 48 ways to lay an L: entry `8 × n + s` is upright L number `n` under symmetry `s`.
 * Seeded puzzles depend on this order.
 */
export const PLACEMENTS: readonly Cells[] = UPRIGHT_LS.flatMap((upright) =>
  range(SYMMETRIES).map((symmetry) => mapCells(upright, symmetry)),
);
