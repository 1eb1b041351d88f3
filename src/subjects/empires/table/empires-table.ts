import { html } from 'lit';
import { Gesture } from '../../../kit/grid/gesture.js';
import * as icons from '../../../kit/icons.js';
import type { Host } from '../../../kit/host.js';
import type { Localizer } from '../../../kit/language/localizer.js';
import type { ButtonOptions } from '../../../kit/views.js';
import { CardTable } from '../cards/card-table.js';
import type { Match } from '../engine/match.js';
import { formatMove, obstacleAt } from '../engine/moves.js';
import { NOBODY } from '../engine/territory.js';
import { letterOf } from '../../../kit/grid/letter-key.js';
import { mapCode } from '../map/on-demand.js';
import '../messages/en-choosing.js';
import { revealSoon } from '../../../kit/reveal-soon.js';
import { needsMap, type Scene, type Surface, type SurfaceView } from './scene.js';
import { Wording } from './wording.js';

export interface TableView {
  match: Match;
  /** What a tap does: choose a card to take, or one of so many empires to play, or nothing. */
  input: 'capture' | { seats: number } | null;
  /** Shows what could be taken, and what is selected, but ignores taps. */
  locked?: boolean;
  featured?: Scene['featured'];
  /** Cells to show as chosen, in place of the reader's own. */
  shown?: readonly number[];
  marks?: SurfaceView['marks'];
}

const ALL = 'M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z';

/** Choosing cards, on whichever surface suits the table. The board and the puzzle share it. */
export class EmpiresTable {
  #host: Host;
  #localizer: Localizer;
  #cards: Surface;
  #map?: Surface;
  #view: TableView | null = null;
  #takeable: readonly number[] = [];
  #selected = new Set<number>();
  #complaint: (() => string) | null = null;

  constructor(host: Host, localizer: Localizer) {
    this.#host = host;
    this.#localizer = localizer;
    const tap = (cell: number) => this.#tap(cell);
    this.#cards = new CardTable(host, new Gesture({ tap, key: (event) => this.#onKey(event) }));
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

  /** Brings these cells into view on a map. */
  show(cells: readonly number[]): void {
    this.#map?.show?.(cells);
  }

  clear(): void {
    this.#selected.clear();
    this.#complaint = null;
  }

  render(view: TableView): unknown {
    const { match, input, featured, shown, marks } = view;
    const t = this.#localizer.translate;
    const { deal, territory, player } = match;
    this.#view = view;
    this.#takeable = input === 'capture' ? territory.takeable(player) : [];
    const selected = shown ? new Set(shown) : this.#selected;
    const scene = { match, featured, takeable: new Set(this.#takeable), selected };
    const words = new Wording(match, t);
    const describe = (cell: number) => words.cell(cell, scene);
    const isTappable =
      input === null || view.locked
        ? null
        : (cell: number) => input !== 'capture' || scene.takeable.has(cell);
    const choices = this.#takeable.length > 0 && this.describeTakeable(words);
    const surface = needsMap(deal)
      ? (this.#map ??= mapCode.value && new mapCode.value(this.#host, (cell) => this.#tap(cell)))
      : this.#cards;
    return (
      surface?.render({ scene, describe, isTappable, marks, choices }, t) ??
      html`<div class="panel">${mapCode.renderWait(this.#host, t)}</div>`
    );
  }

  /** The cards that can be taken, with their values, for a reader who cannot see the rings. */
  describeTakeable(words: Wording): string {
    const name = (cell: number) => `${words.cells([cell])} (${words.terms([cell])})`;
    return words.t('e-can-take', { cards: words.list(this.#takeable, name) });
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
      else {
        this.#complaint = () =>
          localizer.translate('not-allowed', { cause: localizer.describe(obstacle) });
        revealSoon(this.#host, '[part=status]');
      }
    } else if (match.territory.owners[cell] !== NOBODY) {
      this.#selected = new Set([...selected, cell].slice(-input.seats));
    }
  }

  #onKey(event: KeyboardEvent): boolean {
    if (this.#view?.locked) return false;
    const takeable = this.#takeable;
    if (letterOf(event) === 'N' && takeable.length > 0) {
      const here = Number((event.target as HTMLElement).dataset.cell);
      const next = takeable.find((cell) => cell > here) ?? takeable[0];
      const grid = event.currentTarget as Element;
      grid.querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
    } else if (event.key === 'Escape' && this.#selected.size > 0) this.select([]);
    else return false;
    return true;
  }
}
