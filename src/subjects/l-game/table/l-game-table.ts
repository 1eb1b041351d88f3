import { html, nothing, type ReactiveControllerHost } from 'lit';
import { CellGrid, type CellView, type GridHandlers } from '../../../kit/grid/cell-grid.js';
import type { Translate } from '../../../kit/language/localizer.js';
import { sentences } from '../../../kit/views.js';
import { cellsIn, has, nameOf, namesOf, SIDE, type Cells } from '../engine/board.js';
import type { LGame } from '../engine/game.js';
import { parseMove } from '../engine/notation.js';
import { PLAYERS, type Move, type Position } from '../engine/rules.js';
import * as art from './drawing.js';
import { describeCell, describePosition } from './wording.js';

/** The move that the reader is making. */
export interface Hand {
  readonly input: GridHandlers;
  /** The position with the half-made move in it. */
  readonly position: Position;
  /** How far the move has got; blank until it is begun. */
  readonly step: string;
  readonly traced: Cells;
  readonly lifted: Cells;
  readonly chosen: Cells;
  /** The cells that would continue the move. */
  readonly targets: Cells;
  /** The cells on which a finger drags, and does not scroll. */
  readonly movable: Cells;
}

export interface TableView {
  game: LGame;
  /** Absent unless the reader may move now. */
  hand?: Hand;
  /** True for a picture that is never played on: it takes no focus. */
  still?: boolean;
  suggestion?: Move | null;
  marks?: Cells;
}

/** The picture and the grid of cells that the board and the puzzle share. */
export class LGameTable {
  #t: Translate;
  #grid: CellGrid;
  #input?: GridHandlers;
  #drawnDiscs: number[] = [];

  constructor(host: ReactiveControllerHost, t: Translate) {
    this.#t = t;
    this.#grid = new CellGrid(host, {
      tap: (cell) => this.#input?.tap(cell),
      drag: (path, finished) => this.#input?.drag?.(path, finished),
      key: (event) => this.#input?.key?.(event) ?? false,
    });
  }

  render(view: TableView): unknown {
    const t = this.#t;
    const { game, hand } = view;
    this.#input = hand?.input;
    const picture = html`<svg class="art" viewBox="-26 -26 430 430" aria-hidden="true">
      ${art.drawCells()}${art.drawCoordinates()}${this.#drawScene(view)}
    </svg>`;
    if (view.still) {
      const marked = view.marks ? t('l-marks', { cells: namesOf(view.marks) }) : '';
      const label = sentences(describePosition(game.position, t), marked);
      return html`<div class="table" part="board" role="img" aria-label=${label} translate="no">
        ${picture}
      </div>`;
    }
    const cell = (index: number) => this.#cellView(view, index);
    return html`<div class="table" part="board" translate="no">
      ${picture}
      ${this.#grid.render({ columns: SIDE, rows: SIDE, label: t('l-board'), interactive: Boolean(hand), cell })}
    </div>`;
  }

  #cellView({ game, hand, marks = 0 }: TableView, cell: number): CellView {
    const t = this.#t;
    const isTarget = has(hand?.targets ?? 0, cell);
    const contents = describeCell(hand?.position ?? game.position, cell, t);
    const notes = [isTarget && t('available'), has(marks, cell) && t('marked')];
    return {
      label: [nameOf(cell), contents, ...notes].filter(Boolean).join(', '),
      selected: has(hand?.chosen ?? 0, cell),
      touch: has(hand?.movable ?? 0, cell) ? 'grab' : isTarget ? 'trace' : undefined,
    };
  }

  #drawScene({ game, hand, suggestion, marks = 0 }: TableView): unknown {
    const {
      position: shown = game.position,
      step,
      traced = 0,
      lifted = 0,
      targets = 0,
    } = hand ?? {};
    const mover = shown.turn;
    const look = game.result ? 'blocked' : step;
    const lastMove = game.index > 0 && !step && parseMove(game.recorded(game.index - 1).move);
    return [
      art.drawSpots(lastMove ? lastMove.from : 0, 'outline', 22),
      step ? art.drawOutline(game.position[mover], mover) : nothing,
      PLAYERS.map((player) => art.drawL(player, shown[player], player === mover ? look : '')),
      art.drawTiles(traced, `traced ${mover}`),
      this.#orderDiscs(shown.discs).map((cell) =>
        art.drawDisc(cell, has(lifted, cell) ? 'lifted' : ''),
      ),
      art.drawSpots(targets & ~shown.discs, `target ${mover}`, 10),
      art.drawSpots((targets | lifted) & shown.discs, 'halo', 39),
      art.drawTiles(marks, 'mark'),
      suggestion
        ? [
            art.drawOutline(suggestion.piece, 'suggested'),
            art.drawDiscArrows(suggestion, 'suggested'),
          ]
        : nothing,
    ];
  }

  /** Keeps a disc that stays put in its own circle, so that only the other one glides. */
  #orderDiscs(discs: Cells): number[] {
    const [first, second] = cellsIn(discs);
    const swapped = first === this.#drawnDiscs[1] || second === this.#drawnDiscs[0];
    return (this.#drawnDiscs = swapped ? [second, first] : [first, second]);
  }
}
