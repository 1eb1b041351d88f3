import { html, nothing, type ReactiveControllerHost } from 'lit';
import type { Deal } from '../engine/deal.js';
import type { Match } from '../engine/match.js';
import { formatMove, obstacleAt } from '../engine/moves.js';
import { outlookAfter } from '../engine/outlook.js';
import { NOBODY } from '../engine/territory.js';
import { CellGrid } from '../../../kit/grid/cell-grid.js';
import * as icons from '../../../kit/icons.js';
import type { Localizer } from '../../../kit/language/localizer.js';
import { text, type ButtonOptions } from '../../../kit/views.js';
import { drawTable, frameStyle } from '../cards/drawing.js';
import { MapView } from '../map/map-view.js';
import type { Scene } from './scene.js';
import { Wording } from './wording.js';

export interface TableView {
  match: Match;
  /** What a tap does: choose a card to take, or one of so many empires to play, or nothing. */
  input: 'capture' | { seats: number } | null;
  /** Shows what could be taken, and what is selected, but ignores taps. */
  locked?: boolean;
  featured?: Scene['featured'];
}

const ALL = 'M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z';
/** Beyond this, cells would be too small for cards on a phone. */
const MOST_ACROSS = 12;

export const needsMap = ({ columns, rows }: Deal): boolean => Math.max(columns, rows) > MOST_ACROSS;

/** The cards alone, seen only in print. A map has no such picture: it is painted while on screen. */
export const drawForPaper = (match: Match): unknown =>
  needsMap(match.deal)
    ? nothing
    : html`<div class="card-table print-only" translate="no" .style=${frameStyle(match.deal)}>
        ${drawTable({ match, takeable: new Set(), selected: new Set() })}
      </div>`;

/** The playing surface that the board and the puzzle share: the picture, and choosing cards on it. */
export class EmpiresTable {
  #host: ReactiveControllerHost;
  #localizer: Localizer;
  #grid: CellGrid;
  #map: MapView;
  #view: TableView | null = null;
  #takeable: readonly number[] = [];
  #selected = new Set<number>();
  #complaint: (() => string) | null = null;
  /** The game and move for which the map last went to the reader's empire. */
  #followed: { match: Match; index: number } | null = null;

  constructor(host: ReactiveControllerHost, localizer: Localizer) {
    this.#host = host;
    this.#localizer = localizer;
    const tap = (cell: number) => this.#tap(cell);
    this.#map = new MapView(host, tap);
    this.#grid = new CellGrid(host, { tap, key: (event) => this.#onKey(event) });
  }

  /** In reading order. */
  get selected(): number[] {
    return [...this.#selected].sort((a, b) => a - b);
  }

  /** Why the last tap was refused, if it was. */
  get complaint(): string | null {
    return this.#complaint?.() ?? null;
  }

  select(cells: readonly number[]): void {
    this.clear();
    this.#selected = new Set(cells);
    this.#host.requestUpdate();
  }

  clear(): void {
    this.#selected.clear();
    this.#complaint = null;
  }

  render(view: TableView): unknown {
    const { match, input, featured } = view;
    const t = this.#localizer.translate;
    const { deal, territory, player } = match;
    this.#view = view;
    this.#takeable = input === 'capture' ? territory.takeable(player) : [];
    const scene = { match, featured, takeable: new Set(this.#takeable), selected: this.#selected };
    const words = new Wording(match, t);
    const describe = (cell: number) =>
      words.cell(cell) + (scene.takeable.has(cell) ? `, ${t('e-takeable')}` : '');
    if (needsMap(deal)) {
      const withState = (cell: number) =>
        describe(cell) + (this.#selected.has(cell) ? `, ${t('e-selected')}` : '');
      const map = this.#map.render(scene, withState, t);
      if (this.#takeable.length > 0) this.#follow(match);
      return map;
    }
    const interactive = input !== null && !view.locked;
    const grid = this.#grid.render({
      columns: deal.columns,
      rows: deal.rows,
      label: t('e-table'),
      interactive,
      cell: (cell) => ({
        label: describe(cell),
        selected: this.#selected.has(cell),
        class:
          interactive && (input !== 'capture' || scene.takeable.has(cell)) ? 'tappable' : undefined,
      }),
    });
    return html`<div class="card-table" part="board" translate="no" .style=${frameStyle(deal)}>
      ${drawTable(scene)}${grid}
    </div>`;
  }

  /** What the cards chosen so far would lead to. */
  renderOutlook(match: Match): unknown {
    const words = new Wording(match, this.#localizer.translate);
    const outlook = outlookAfter(match, this.selected);
    return html`<p><strong>${text(words.total(outlook.total))}</strong></p>
      ${words.neighbours(outlook).map((line) => html`<p class="detail">${text(line)}</p>`)}`;
  }

  /** The buttons that choose cards, and the one that hands over the move. */
  tools(submit: (move: string) => void): Record<'all' | 'clear' | 'take', ButtonOptions> {
    const t = this.#localizer.translate;
    const isOpen = this.#view?.input === 'capture' && !this.#view.locked;
    const count = isOpen ? this.#selected.size : 0;
    const take = () => {
      if (this.#view) submit(formatMove(this.#view.match, { cells: this.selected }));
    };
    return {
      all: {
        label: t('e-take-all'),
        icon: ALL,
        enabled: isOpen && count < this.#takeable.length,
        action: () => this.select(this.#takeable),
      },
      clear: {
        label: t('e-clear'),
        icon: icons.CROSS,
        enabled: count > 0,
        action: () => this.select([]),
      },
      take: {
        label: t('e-take'),
        icon: icons.TICK,
        enabled: count > 0,
        primary: true,
        action: take,
      },
    };
  }

  /** On a map, each of the reader's turns begins at their border. */
  #follow(match: Match): void {
    if (this.#followed?.match === match && this.#followed.index === match.index) return;
    this.#map.show(this.#takeable[0], this.#followed?.match !== match);
    this.#followed = { match, index: match.index };
  }

  #tap(cell: number): void {
    if (!this.#view?.input || this.#view.locked) return;
    const { match, input } = this.#view;
    const selected = this.#selected;
    this.#complaint = null;
    this.#host.requestUpdate();
    if (selected.delete(cell)) return;
    if (input === 'capture') {
      const obstacle = obstacleAt(match, cell);
      const localizer = this.#localizer;
      if (!obstacle) selected.add(cell);
      else
        this.#complaint = () =>
          localizer.translate('not-allowed', { cause: localizer.describe(obstacle) });
    } else if (match.territory.owners[cell] !== NOBODY) {
      this.#selected = new Set([...selected, cell].slice(-input.seats));
    }
  }

  #onKey({ key }: KeyboardEvent): boolean {
    if (key !== 'Escape' || this.#view?.locked || this.#selected.size === 0) return false;
    this.select([]);
    return true;
  }
}
