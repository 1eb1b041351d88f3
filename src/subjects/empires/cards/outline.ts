import type { Size } from '../engine/layout.js';

/** Enough for the stroke that rounds the corners, and for a gap between neighbours. */
const INSET = 7;
const DIRECTIONS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** Closed loops just inside the edge of a set of cells. Those round a hole run the other way. */
export function outlineOf(
  cells: readonly number[],
  { columns }: Size,
  width: number,
  height: number,
) {
  const members = new Set(cells);
  const isIn = (x: number, y: number) => x >= 0 && x < columns && members.has(y * columns + x);
  const edges = new Map<string, string>();
  for (const cell of cells) {
    const [x, y] = [cell % columns, Math.floor(cell / columns)];
    for (const [outX, outY] of DIRECTIONS) {
      if (isIn(x + outX, y + outY)) continue;
      const [from, to] = [-1, 1].map((way) => {
        const [alongX, alongY] = [-outY * way, outX * way];
        // The edge stops short at an outer corner, and runs on to meet an inner one.
        const turnsIn = isIn(x + alongX + outX, y + alongY + outY);
        const overrun = !isIn(x + alongX, y + alongY) ? -INSET : turnsIn ? INSET : 0;
        return [
          (x + (1 + outX + alongX) / 2) * width - outX * INSET + alongX * overrun,
          (y + (1 + outY + alongY) / 2) * height - outY * INSET + alongY * overrun,
        ].join(' ');
      });
      edges.set(from, to);
    }
  }
  let path = '';
  for (let [point] of edges) {
    path += 'M';
    for (let next; (next = edges.get(point)); point = next) {
      path += `${point} `;
      edges.delete(point);
    }
    path += 'z';
  }
  return path;
}
