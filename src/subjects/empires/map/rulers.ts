import { html, nothing } from 'lit';
import { columnName } from '../../../core/cells.js';
import { range } from '../../../core/range.js';
import type { Viewport } from './viewport.js';

/** The room that a label needs along its edge, in pixels. */
const ROOM = 19;
const STEPS = [1, 2, 5, 10, 20];

/**
 * Column letters and row numbers, just outside the cells in view. They are text, to take the page's
 * colour, and are placed in percentages, to stretch with the canvas on paper.
 */
export function renderRulers({ grid, corner, cellSize, width, height }: Viewport): unknown {
  const step = STEPS.find((step) => step * cellSize >= ROOM) ?? 50;
  const label = (look: string, name: string | number, column: number, row: number) => {
    const x = (column - corner[0]) * cellSize;
    const y = (row - corner[1]) * cellSize;
    return x < 0 || y < 0 || x > width - ROOM / 2 || y > height
      ? nothing
      : html`<span class=${look} .style=${`left:${(100 * x) / width}%;top:${(100 * y) / height}%`}
          >${name}</span
        >`;
  };
  const labelled = (count: number) => range(count).filter((index) => (index + 1) % step === 0);
  return html`<div class="rulers" aria-hidden="true" translate="no">
    ${labelled(grid.columns).map((column) => label('letter', columnName(column), column + 0.5, Math.max(0, corner[1])))}
    ${labelled(grid.rows).map((row) => label('row', row + 1, Math.max(0, corner[0]), row + 0.5))}
  </div>`;
}
