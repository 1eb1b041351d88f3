import { html, svg } from 'lit';
import { columnName } from '../../../core/cells.js';
import { range } from '../../../core/range.js';
import { clamp, type Viewport } from './viewport.js';

/** The room that a label needs along its edge, in pixels. */
const ROOM = 16;
const STEPS = [1, 2, 5, 10, 20];

/**
 * Column letters and row numbers, just outside the cells in view. They are text, to take the page's
 * colour, and are placed in percentages, to stretch with the canvas on paper.
 */
export function renderRulers({ grid, corner, cellSize, width, height }: Viewport): unknown {
  const step = STEPS.find((step) => step * cellSize >= ROOM) ?? 50;
  const [left, top] = corner.map((cells) => -cells * cellSize);
  const label = (x: number, y: number, name: string | number, anchor: string) =>
    svg`<text x="${(100 * x) / width}%" y="${(100 * y) / height}%" text-anchor=${anchor}>${name}</text>`;
  const along = (
    count: number,
    start: number,
    length: number,
    draw: (at: number, index: number) => unknown,
  ) =>
    range(Math.floor(count / step)).map((nth) => {
      const index = (nth + 1) * step - 1;
      const at = start + (index + 0.5) * cellSize;
      return at > 0 && at < length - ROOM / 3 ? draw(at, index) : null;
    });
  return html`<svg class="rulers" aria-hidden="true" font-size=${clamp(cellSize / 2, 11, 14)}>
    ${along(grid.columns, left, width, (x, column) => label(x, Math.max(0, top) - 10, columnName(column), 'middle'))}
    ${along(grid.rows, top, height, (y, row) => label(Math.max(0, left) - 5, y, row + 1, 'end'))}
  </svg>`;
}
