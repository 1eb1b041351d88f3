import { html, nothing, type ReactiveControllerHost } from 'lit';
import { CellGrid, type CellView } from '../../../kit/grid/cell-grid.js';
import type { Gesture } from '../../../kit/grid/gesture.js';
import type { Translate } from '../../../kit/language/translator.js';
import { cellsIn, nameOf, SIDE, type Cells } from '../engine/board.js';
import type { LGame } from '../engine/game.js';
import { after, PLAYERS, type Move, type Position } from '../engine/rules.js';
import * as art from './drawing.js';
import { describeCell } from './wording.js';

/** The move that the reader is making. */
export interface Hand {
  readonly gesture: Gesture;
  /** The board's name, with the keys that make a move. */
  readonly label: string;
  /** The position with the half-made move in it. */
  readonly position: Position;
  /** How far the move has got; blank until it is begun. */
  readonly step: string;
  /** Drawings that go below the pieces, and above them. */
  readonly under: unknown;
  readonly over: unknown;
  lookOfDisc(cell: number): string;
  /** What the move makes of a cell that has this label. */
  cell(cell: number, label: string): CellView;
}

export interface TableView {
  game: LGame;
  /** Absent unless the reader may move now. */
  hand?: Hand;
  /** A move to show as if it were made, with no sign of what it leads to. */
  preview?: Move;
  /** The words for a picture that is never played on, and so takes no focus. */
  still?: string;
  /** Drawn on top of all else. */
  overlay?: unknown;
  /** What the overlay adds to a cell's label. */
  note?: (cell: number) => string;
}

/** The picture and the grid of cells that the board and the puzzle share. */
export class LGameTable {
  #t: Translate;
  #grid: CellGrid;
  #drawnDiscs: number[] = [];

  constructor(host: ReactiveControllerHost, t: Translate) {
    this.#t = t;
    this.#grid = new CellGrid(host);
  }

  render(view: TableView): unknown {
    const t = this.#t;
    const { hand, still } = view;
    // It stays after the move, to hear the end of a press that is under way.
    this.#grid.gesture ??= hand?.gesture;
    const picture = html`<svg class="art" viewBox="-26 -26 430 430" aria-hidden="true">
      ${art.drawCells()}${art.drawCoordinates()}${this.#drawScene(view)}
    </svg>`;
    const cell = (index: number) => {
      const contents = describeCell((hand ?? view.game).position, index, t);
      const label = `${nameOf(index)}, ${contents}${view.note?.(index) ?? ''}`;
      return hand?.cell(index, label) ?? { label };
    };
    const label = hand?.label ?? t('l-board-still');
    const grid = { columns: SIDE, rows: SIDE, label, interactive: Boolean(hand), cell };
    return html`<div
      class="table"
      part="board"
      role=${still ? 'img' : nothing}
      aria-label=${still ?? nothing}
      translate="no"
    >
      ${picture}${still ? nothing : this.#grid.render(grid, t)}
    </div>`;
  }

  #drawScene({ game, hand, preview, overlay }: TableView): unknown {
    const now = preview ? after(game.position, preview) : game.position;
    const before = game.positionAt(Math.max(0, game.index - (preview ? 0 : 1)));
    const shown = hand?.position ?? now;
    const look = game.result ? 'blocked' : hand?.step;
    const mover = before.turn;
    return [
      before === now || hand?.step
        ? nothing
        : [
            art.drawOutline(before[mover], `ghost ${mover}`),
            art.drawSpots(before.discs & ~now.discs, 'outline', 22),
          ],
      hand?.under,
      PLAYERS.map((player) => art.drawL(player, shown[player], player === now.turn ? look : '')),
      this.#orderDiscs(shown.discs).map((cell) => art.drawDisc(cell, hand?.lookOfDisc(cell))),
      hand?.over,
      overlay,
    ];
  }

  /** Keeps a disc that stays put in its own circle, so that only the other one glides. */
  #orderDiscs(discs: Cells): number[] {
    const [first, second] = cellsIn(discs);
    const swapped = first === this.#drawnDiscs[1] || second === this.#drawnDiscs[0];
    return (this.#drawnDiscs = swapped ? [second, first] : [first, second]);
  }
}
