import { PLACEMENTS, SYMMETRIES, SIDE, type Cells } from '../engine/board.js';
import { highest } from '../../../core/ranking.js';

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

/** The placement closest to a pose. A `preferred` one wins even from a cell further off. */
function nearest(target: Pose, preferred: readonly Cells[] = []): Cells {
  const sameWayRound = PLACEMENTS.filter((piece) =>
    poseOf(piece).every((value, index) => index > 3 || value === target[index]),
  );
  return highest(sameWayRound, (piece) => {
    const [, , , , x, y] = poseOf(piece);
    const bonus = preferred.includes(piece) ? 1.1 * CELL : 0;
    return bonus - Math.hypot(x - target[4], y - target[5]);
  })[0];
}

export function slid(piece: Cells, from: number, to: number): Cells {
  const [a, b, c, d, x, y] = poseOf(piece);
  const [[fromX, fromY], [toX, toY]] = [centreOf(from), centreOf(to)];
  return nearest([a, b, c, d, x + toX - fromX, y + toY - fromY]);
}

export function rotated(piece: Cells, legal: readonly Cells[]): Cells {
  const [a, b, c, d, x, y] = poseOf(piece);
  return nearest([-b, a, -d, c, x, y], legal);
}

export function flipped(piece: Cells, legal: readonly Cells[]): Cells {
  const [a, b, c, d, x, y] = poseOf(piece);
  return nearest([-a, b, -c, d, x, y], legal);
}
