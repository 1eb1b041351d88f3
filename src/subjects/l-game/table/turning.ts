import { highest } from '../../../core/ranking.js';
import { PLACEMENTS, type Cells } from '../engine/board.js';
import { CELL, centreOf, poseOf, type Pose } from './geometry.js';

/** The icons of the two buttons. */
export const ROTATE = 'M20 4v5h-5M19.5 9A8 8 0 1 0 20 13';
export const FLIP = 'M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z';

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
