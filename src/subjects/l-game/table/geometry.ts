import { PLACEMENTS, SYMMETRIES, SIDE, type Cells } from '../engine/board.js';

/** The side of a cell in the drawing's units. */
export const CELL = 100;

/** How the upright L is turned (`a` to `d`, as in an SVG matrix) and where its centre is put. */
export type Pose = readonly [a: number, b: number, c: number, d: number, x: number, y: number];

export const centreOf = (cell: number): [number, number] => [
  ((cell % SIDE) + 0.5) * CELL,
  (Math.floor(cell / SIDE) + 0.5) * CELL,
];

export function poseOf(piece: Cells): Pose {
  const index = PLACEMENTS.indexOf(piece);
  const upright = Math.floor(index / SYMMETRIES);
  const [signX, signY] = [index & 1 ? -1 : 1, index & 2 ? -1 : 1];
  const [a, b, c, d] = index & 4 ? [0, signX, signY, 0] : [signX, 0, 0, signY];
  // The upright L's centre, measured from the middle of the board.
  const [x, y] = [(upright % 3) - 1, Math.floor(upright / 3) - 0.5];
  return [a, b, c, d, (a * x + c * y + 2) * CELL, (b * x + d * y + 2) * CELL];
}
