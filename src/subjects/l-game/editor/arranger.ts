import { html, type ReactiveControllerHost } from 'lit';
import * as art from '../table/drawing.js';
import { drawTiles } from '../table/overlays.js';
import { FLIP, flipped, ROTATE, rotated, slid } from '../table/turning.js';
import { describeCell } from '../table/wording.js';
import { cellsIn, has, nameOf, PLACEMENTS, SIDE, sizeOf, type Cells } from '../engine/board.js';
import { formatPosition, parsePosition, START } from '../engine/notation.js';
import { PLAYERS } from '../engine/rules.js';
import { attempt, BoardletsError } from '../../../core/errors.js';
import { select } from '../../../kit/forms.js';
import { CellGrid } from '../../../kit/grid/cell-grid.js';
import { Gesture } from '../../../kit/grid/gesture.js';
import { status } from '../../../kit/status.js';
import { button } from '../../../kit/views.js';
import type { Editing, Item } from '../../../kit/editor/editor.js';

/** Red's L, blue's L and the two discs. */
type Pieces = [Cells, Cells, Cells, Cells];

const union = (sets: readonly Cells[]) => sets.reduce((all, set) => all | set, 0);

/** Two Ls and two discs that lie apart cover ten cells. */
const overlap = (pieces: Pieces) => sizeOf(union(pieces)) < 10;

/** Sets up an L-game position by moving its pieces freely. They may overlap on the way. */
export class LGameArranger {
  #host: ReactiveControllerHost;
  #grid: CellGrid;
  #editing!: Editing;
  #pieces: Pieces = [0, 0, 0, 0];
  /** The item and the text that `#pieces` were read from or last written to. */
  #source: { item: Item; text: string } | null = null;
  /** The piece in hand, and the cell by which it is held. */
  #held: { piece: number; cell: number } | null = null;
  #dragged: { piece: number; from: Cells } | null = null;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    this.#grid = new CellGrid(
      host,
      new Gesture({
        tap: (cell) => this.#tap(cell),
        drag: (path, finished) => this.#drag(path, finished),
      }),
    );
  }

  render(editing: Editing): unknown {
    const { t, item, changed } = (this.#editing = editing);
    this.#read(item);
    const [red, blue, ...discs] = this.#pieces;
    const held = this.#held ? this.#pieces[this.#held.piece] : 0;
    const position = { red, blue, discs: union(discs), turn: 'red' } as const;
    const overlaps = overlap(this.#pieces);
    const cell = (index: number) => ({
      label: `${nameOf(index)}, ${describeCell(position, index, t)}`,
      selected: has(held, index),
      touch: has(union(this.#pieces), index) ? ('grab' as const) : undefined,
    });
    const turn = (label: string, icon: string, transform: typeof rotated) => ({
      label,
      icon,
      enabled: sizeOf(held) === 4,
      action: () => this.#turn(transform),
    });
    const sides = PLAYERS.map((player) => [player, t(player)] as const);
    const setTurn = (player: string) => {
      item.attributes.turn = player === 'red' ? undefined : player;
      changed();
    };
    return html`<div class="table">
        <svg class="art" viewBox="-26 -26 430 430" aria-hidden="true">
          ${art.drawCells()}${art.drawCoordinates()}${art.drawL('blue', blue)}${art.drawL('red', red)}
          ${discs.map((disc) => art.drawDisc(cellsIn(disc)[0]))}${drawTiles(held, 'mark')}
        </svg>
        ${this.#grid.render({ columns: SIDE, rows: SIDE, label: t('l-arrange'), interactive: true, cell }, t)}
      </div>
      ${status(t(overlaps ? 'l-overlap' : held ? 'l-put-piece' : 'l-arrange-l'), { complaint: overlaps })}
      <div class="pair">
        ${select(t('option-turn'), item.attributes.turn?.trim().toLowerCase() ?? 'red', sides, setTurn)}
        <div class="toolbar">
          ${button(turn(t('l-rotate'), ROTATE, rotated))}${button(turn(t('l-flip'), FLIP, flipped))}
        </div>
      </div>`;
  }

  #read(item: Item): void {
    const text = item.attributes.position ?? START;
    if (item === this.#source?.item && text === this.#source.text) return;
    const parsed = attempt(() => parsePosition(text));
    const { red, blue, discs } = parsed instanceof BoardletsError ? parsePosition(START) : parsed;
    this.#pieces = [red, blue, discs & -discs, discs & (discs - 1)];
    this.#source = { item, text };
    this.#held = null;
  }

  /** The topmost piece on a cell, or -1. */
  #pieceAt(cell: number): number {
    return [3, 2, 0, 1].find((piece) => has(this.#pieces[piece], cell)) ?? -1;
  }

  #tap(cell: number): void {
    const held = this.#held;
    const piece = this.#pieceAt(cell);
    if (held && held.cell !== cell && (piece < 0 || piece === held.piece)) {
      this.#shift(held.piece, this.#pieces[held.piece], held.cell, cell);
      this.#held = null;
    } else this.#held = piece < 0 || held?.cell === cell ? null : { piece, cell };
    this.#write();
  }

  #drag(path: readonly number[] | null, finished: boolean): void {
    const piece = this.#dragged?.piece ?? (path ? this.#pieceAt(path[0]) : -1);
    if (piece < 0) return;
    const { from } = (this.#dragged ??= { piece, from: this.#pieces[piece] });
    if (path) this.#shift(piece, from, path[0], path[path.length - 1]);
    else this.#pieces[piece] = from;
    this.#held = { piece, cell: cellsIn(this.#pieces[piece])[0] };
    this.#host.requestUpdate();
    if (!finished) return;
    this.#dragged = null;
    this.#write();
  }

  #shift(piece: number, cells: Cells, from: number, to: number): void {
    this.#pieces[piece] = piece < 2 ? slid(cells, from, to) : 1 << to;
  }

  #turn(transform: typeof rotated): void {
    if (!this.#held) return;
    const { piece } = this.#held;
    const taken = union(this.#pieces.filter((_, other) => other !== piece));
    this.#pieces[piece] = transform(
      this.#pieces[piece],
      PLACEMENTS.filter((cells) => !(cells & taken)),
    );
    this.#held = { piece, cell: cellsIn(this.#pieces[piece])[0] };
    this.#write();
  }

  #write(): void {
    const [red, blue, ...discs] = this.#pieces;
    this.#host.requestUpdate();
    if (overlap(this.#pieces)) return;
    const { item, changed } = this.#editing;
    const text = formatPosition({ red, blue, discs: union(discs), turn: 'red' });
    // Picking a piece up is no change.
    if (text === this.#source?.text) return;
    this.#source = { item, text };
    item.attributes.position = text;
    changed();
  }
}
