import { html, type ReactiveControllerHost } from 'lit';
import { CellGrid } from '../../../kit/grid/cell-grid.js';
import type { Gesture } from '../../../kit/grid/gesture.js';
import type { Translate } from '../../../kit/language/translator.js';
import { sentences } from '../../../kit/views.js';
import type { Scene, Surface, SurfaceView } from '../table/scene.js';
import { drawTable, frameStyle } from './drawing.js';

/** A table small enough to be drawn as cards, under a grid that takes the input. */
export class CardTable implements Surface {
  #grid: CellGrid;

  /** Without a `gesture`, the table can only be read. */
  constructor(host: ReactiveControllerHost, gesture?: Gesture) {
    this.#grid = new CellGrid(host, gesture);
  }

  render({ scene, describe, isTappable, marks, choices }: SurfaceView, t: Translate): unknown {
    const { deal } = scene.match;
    const grid = this.#grid.render(
      {
        columns: deal.columns,
        rows: deal.rows,
        label: isTappable ? sentences(t('e-table'), choices) : t('e-table-still'),
        interactive: isTappable !== null,
        cell: (cell) => ({
          label: describe(cell),
          selected: scene.selected.has(cell),
          class: isTappable?.(cell) ? 'tappable' : undefined,
        }),
      },
      t,
    );
    return html`<div class="card-table" part="board" translate="no" .style=${frameStyle(deal)}>
      ${drawTable(scene, marks)}${grid}
    </div>`;
  }
}

/** The cards alone, seen only in print. */
export const drawForPaper = (scene: Scene): unknown =>
  html`<div class="card-table print-only" translate="no" .style=${frameStyle(scene.match.deal)}>
    ${drawTable(scene)}
  </div>`;
