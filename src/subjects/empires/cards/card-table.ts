import { html, type ReactiveControllerHost } from 'lit';
import { CellGrid } from '../../../kit/grid/cell-grid.js';
import type { GridHandlers } from '../../../kit/grid/gesture.js';
import type { Translate } from '../../../kit/language/localizer.js';
import type { Match } from '../engine/match.js';
import type { Surface, SurfaceView } from '../table/scene.js';
import { drawTable, frameStyle } from './drawing.js';
import { tapCode } from './on-demand.js';

/** A table small enough to be drawn as cards, under a grid that takes the input. */
export class CardTable implements Surface {
  #host: ReactiveControllerHost;
  #handlers: GridHandlers;
  #grid: CellGrid;

  constructor(host: ReactiveControllerHost, handlers: GridHandlers) {
    this.#host = host;
    this.#handlers = handlers;
    this.#grid = new CellGrid(host);
  }

  render({ scene, describe, isTappable }: SurfaceView, t: Translate): unknown {
    const { deal } = scene.match;
    if (isTappable) {
      if (!tapCode.value)
        return html`<div class="panel">${tapCode.renderWait(this.#host, t)}</div>`;
      this.#grid.gesture ??= new tapCode.value(this.#handlers);
    }
    const grid = this.#grid.render(
      {
        columns: deal.columns,
        rows: deal.rows,
        label: t('e-table'),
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
      ${drawTable(scene)}${grid}
    </div>`;
  }
}

/** The cards alone, seen only in print. */
export const drawForPaper = (match: Match): unknown =>
  html`<div class="card-table print-only" translate="no" .style=${frameStyle(match.deal)}>
    ${drawTable({ match, takeable: new Set(), selected: new Set() })}
  </div>`;
