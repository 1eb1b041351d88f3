import { html, nothing, type ReactiveControllerHost } from 'lit';
import { CellGrid, type CellView } from '../../../kit/grid/cell-grid.js';
import type { Gesture } from '../../../kit/grid/gesture.js';
import type { Translate } from '../../../kit/language/localizer.js';
import { cellsIn, has, nameOf, SIDE, type Cells } from '../engine/board.js';
import type { LGame } from '../engine/game.js';
import { after, PLAYERS, type Move, type Player, type Position } from '../engine/rules.js';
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
  readonly lifted: Cells;
  /** Whose L is drawn over everything else. */
  readonly onTop: Player;
  /** Drawings that go below the pieces, and above them. */
  readonly under: unknown;
  readonly over: unknown;
  /** What the move adds to a cell. */
  cell(cell: number): Omit<CellView, 'label'> & { note: string | false };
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
  /** The cells that the overlay marks. */
  marks?: Cells;
}

/** The picture and the grid of cells that the board and the puzzle share. */
export class LGameTable {
  #t: Translate;
  #grid: CellGrid;
  #drawnDiscs: number[] = [];
  /** It is kept between moves, since an L that changes its layer cannot glide. */
  #onTop?: Player;

  constructor(host: ReactiveControllerHost, t: Translate) {
    this.#t = t;
    this.#grid = new CellGrid(host);
  }

  render(view: TableView): unknown {
    const t = this.#t;
    const { hand } = view;
    // It stays after the move, to hear the end of a press that is under way.
    this.#grid.gesture ??= hand?.gesture;
    const picture = html`<svg class="art" viewBox="-26 -26 430 430" aria-hidden="true">
      ${art.drawCells()}${art.drawCoordinates()}${this.#drawScene(view)}
    </svg>`;
    if (view.still) {
      return html`<div
        class="table"
        part="board"
        role="img"
        aria-label=${view.still}
        translate="no"
      >
        ${picture}
      </div>`;
    }
    const cell = (index: number) => this.#cellView(view, index);
    return html`<div class="table" part="board" translate="no">
      ${picture}
      ${this.#grid.render({ columns: SIDE, rows: SIDE, label: hand?.label ?? t('l-board-still'), interactive: Boolean(hand), cell }, t)}
    </div>`;
  }

  #cellView({ game, hand, marks = 0 }: TableView, cell: number): CellView {
    const t = this.#t;
    const { note, ...input } = hand?.cell(cell) ?? {};
    const contents = describeCell(hand?.position ?? game.position, cell, t);
    const words = [nameOf(cell), contents, note, has(marks, cell) && t('marked')];
    return { ...input, label: words.filter(Boolean).join(', ') };
  }

  #drawScene({ game, hand, preview, overlay }: TableView): unknown {
    const now = preview ? after(game.position, preview) : game.position;
    const before = game.positionAt(Math.max(0, game.index - (preview ? 0 : 1)));
    const { position: shown = now, step, lifted = 0, under, over } = hand ?? {};
    const look = game.result ? 'blocked' : step;
    const onTop = (this.#onTop = hand?.onTop ?? this.#onTop);
    const layer = (isTop: boolean) =>
      PLAYERS.map((player) =>
        (player === onTop) === isTop
          ? art.drawL(player, shown[player], player === shown.turn ? look : '')
          : nothing,
      );
    const mover = before.turn;
    return [
      before === now || step
        ? nothing
        : [
            art.drawOutline(before[mover], `ghost ${mover}`),
            art.drawSpots(before.discs & ~now.discs, 'outline', 22),
          ],
      under,
      layer(false),
      this.#orderDiscs(shown.discs).map((cell) =>
        art.drawDisc(cell, has(lifted, cell) ? 'lifted' : ''),
      ),
      layer(true),
      over,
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
