import { css, html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Translate } from '../language/translator.js';
import type { Gesture } from './gesture.js';
import { cellAfterKey, consume, isActivation } from './keys.js';
import { range } from '../../core/range.js';

export interface CellView {
  label: string;
  /** Said in the label: with `aria-selected`, Orca names the wrong cell. */
  selected?: boolean;
  /** A finger on a `grab` cell never scrolls the page; on a `trace` cell it does, unless it traces. */
  touch?: 'grab' | 'trace';
  class?: string;
  content?: unknown;
}

interface GridView {
  columns: number;
  rows: number;
  label: string;
  interactive: boolean;
  cell: (cell: number) => CellView;
}

/** A labelled grid with one tab stop, played by pointer or by keyboard. */
export class CellGrid {
  #host: ReactiveControllerHost;
  #cursor = 0;

  /** Without a `gesture`, the grid can only be read. */
  constructor(
    host: ReactiveControllerHost,
    public gesture?: Gesture,
  ) {
    this.#host = host;
  }

  render(view: GridView, t: Translate): TemplateResult {
    const { columns, rows, label, interactive } = view;
    if (this.#cursor >= columns * rows) this.#cursor = 0;
    return html`<div
      class="grid"
      role="grid"
      aria-label=${label}
      aria-readonly=${!interactive}
      ${this.gesture?.listening}
      @focusin=${this.#onFocus}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event, view)}
    >
      ${range(rows).map(
        (row) =>
          html`<div role="row">
            ${range(columns).map((column) => this.#renderCell(row * columns + column, view, t))}
          </div>`,
      )}
    </div>`;
  }

  #renderCell(cell: number, grid: GridView, t: Translate) {
    const view = grid.cell(cell);
    return html`<div
      role="gridcell"
      part="cell"
      class=${view.class ?? nothing}
      data-cell=${cell}
      data-touch=${view.touch ?? nothing}
      tabindex=${cell === this.#cursor ? 0 : -1}
      ?data-chosen=${view.selected}
      aria-label=${view.selected ? `${view.label}, ${t('chosen')}` : view.label}
    >
      ${view.content}
    </div>`;
  }

  #onFocus = ({ target }: FocusEvent) => {
    this.#cursor = Number((target as HTMLElement).dataset.cell ?? this.#cursor);
    this.#host.requestUpdate();
  };

  #onKey(event: KeyboardEvent, { columns, rows, interactive }: GridView): void {
    if (event.altKey || event.metaKey) return;
    // A replay takes the plain Left and Right for itself, so there Shift goes with them.
    const isMove = event.shiftKey && interactive;
    const next = isMove ? null : cellAfterKey(event, this.#cursor, columns, rows);
    if (next !== null) {
      const grid = event.currentTarget as Element;
      grid.querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
    } else if (isActivation(event)) this.gesture?.handlers.tap(this.#cursor);
    else if (event.ctrlKey || !this.gesture?.handlers.key?.(event)) return;
    consume(event);
  }
}

export const gridStyles = css`
  .grid {
    display: grid;
    grid-auto-rows: 1fr;
    user-select: none;
    -webkit-user-select: none;
  }
  [role='row'] {
    display: flex;
  }
  [role='gridcell'] {
    position: relative;
    flex: 1 1 0;
    min-width: 0;
    outline-offset: -3px;
    touch-action: manipulation;
  }
`;
