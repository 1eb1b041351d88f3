import { html, nothing, type ReactiveControllerHost } from 'lit';
import { cellsIn, has, nameOf, namesOf, SIDE, sizeOf } from '../engine/board.js';
import type { Cells } from '../engine/board.js';
import type { LGame } from '../engine/game.js';
import { formatMove, parseMove } from '../engine/notation.js';
import { DISC_LIMITS, PLAYERS, type Move, type Position } from '../engine/rules.js';
import { CellGrid, type CellView } from '../../../kit/grid/cell-grid.js';
import * as icons from '../../../kit/icons.js';
import type { Localizer } from '../../../kit/language/localizer.js';
import { sentences, toolbar } from '../../../kit/views.js';
import { Drafting, EMPTY_DRAFT, type Draft, type Reaction } from './draft.js';
import * as art from './drawing.js';
import { flipped, rotated, slid } from './geometry.js';
import { describeCell, describePosition } from './wording.js';

export interface TableView {
  game: LGame;
  /** Whether the reader may move now. */
  interactive: boolean;
  /** True for a picture that is never played on: it takes no focus. */
  still?: boolean;
  suggestion?: Move | null;
  marks?: Cells;
}

/** An arrow slides the L as a drag would from this cell to the one beside it. */
const SLIDE_START = 5;
const SLIDES: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -SIDE,
  ArrowDown: SIDE,
};

/** The playing surface that the board and the puzzle share: the picture, and making a move on it. */
export class LGameTable {
  #host: ReactiveControllerHost;
  #localizer: Localizer;
  #onMove: (move: string) => void;
  #grid: CellGrid;
  #drafting: Drafting | null = null;
  #now: Reaction = { draft: EMPTY_DRAFT };
  #beforeDrag: Draft | null = null;
  #drawnDiscs: number[] = [];

  constructor(host: ReactiveControllerHost, localizer: Localizer, onMove: (move: string) => void) {
    this.#host = host;
    this.#localizer = localizer;
    this.#onMove = onMove;
    this.#grid = new CellGrid(host, {
      tap: (cell) => this.#act((drafting, draft) => drafting.tap(draft, cell)),
      drag: (path, finished) => this.#drag(path, finished),
      key: (event) => this.#onKey(event),
    });
  }

  /** Where the reader has put the L, if it is legally placed. */
  get placedPiece(): Cells | null {
    return this.#now.draft.step === 'discs' ? this.#now.draft.piece : null;
  }

  /** What the reader should do next, or why the last action was refused. */
  get guidance(): { message: string; complaint: boolean; started: boolean } {
    const t = this.#localizer.translate;
    const { draft, complaint } = this.#now;
    const started = this.#isStarted();
    if (!complaint) return { message: this.#instruction(), complaint: false, started };
    const message =
      typeof complaint === 'string'
        ? t(complaint)
        : t('not-allowed', { cause: this.#localizer.describe(complaint) });
    const advice = draft.step === 'misplaced' && t('l-keep-moving');
    return { message: sentences(message, advice), complaint: true, started };
  }

  clear(): void {
    this.#now = { draft: EMPTY_DRAFT };
    this.#beforeDrag = null;
    this.#drafting = null;
  }

  render(view: TableView): unknown {
    const t = this.#localizer.translate;
    const { game, interactive } = view;
    this.#drafting = interactive ? new Drafting(game.position, game.setup.rules) : null;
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
      ${this.#grid.render({ columns: SIDE, rows: SIDE, label: t('l-board'), interactive, cell })}
    </div>`;
  }

  /** The buttons for the move in hand. */
  renderTools(): unknown {
    const t = this.#localizer.translate;
    const { draft } = this.#now;
    const enabled = this.#drafting !== null;
    const move = this.#drafting?.finished(draft);
    return toolbar(
      { label: t('l-rotate'), icon: icons.ROTATE, enabled, action: () => this.#turn(rotated) },
      { label: t('l-flip'), icon: icons.FLIP, enabled, action: () => this.#turn(flipped) },
      {
        label: t('l-take-back'),
        icon: icons.CROSS,
        enabled: this.#isStarted(),
        action: () => this.#takeBack(),
      },
      {
        label: t(move?.from ? 'done' : 'l-skip-disc'),
        icon: icons.TICK,
        primary: true,
        enabled: Boolean(move),
        action: () => this.#finish(),
      },
    );
  }

  #isStarted(): boolean {
    return this.#now.draft.step !== 'tracing' || this.#now.draft.cells !== 0;
  }

  #instruction(): string {
    const t = this.#localizer.translate;
    const { draft } = this.#now;
    if (draft.step === 'misplaced') return t('l-keep-moving');
    if (draft.step === 'tracing') {
      return draft.cells ? t('l-cells-left', { count: 4 - sizeOf(draft.cells) }) : t('l-place');
    }
    if (draft.lifted) return t('l-drop-disc');
    if (draft.discs !== this.#drafting?.position.discs) return t('l-second-disc');
    return t(DISC_LIMITS[this.#drafting.ruleSet][0] > 0 ? 'l-must-move-disc' : 'l-move-disc');
  }

  /** The position with the half-made move in it. */
  #shown({ game: { position } }: TableView): Position {
    const { draft } = this.#now;
    if (draft.step === 'tracing') return position;
    const discs = draft.step === 'discs' ? draft.discs : position.discs;
    return { ...position, [position.turn]: draft.piece, discs };
  }

  #cellView(view: TableView, cell: number): CellView {
    const t = this.#localizer.translate;
    const { draft } = this.#now;
    const shown = this.#shown(view);
    const isTarget = has(this.#drafting?.targets(draft) ?? 0, cell);
    const movable = shown[shown.turn] | (draft.step === 'discs' ? draft.discs : 0);
    const chosen =
      draft.step === 'tracing' ? draft.cells : draft.step === 'discs' ? draft.lifted : 0;
    const notes = [isTarget && t('available'), has(view.marks ?? 0, cell) && t('marked')];
    const grabbed = view.interactive && has(movable | chosen, cell);
    return {
      label: [nameOf(cell), describeCell(shown, cell, t), ...notes].filter(Boolean).join(', '),
      selected: has(chosen, cell),
      touch: grabbed ? 'grab' : isTarget ? 'trace' : undefined,
    };
  }

  #drawScene(view: TableView): unknown {
    const { game, suggestion, marks = 0 } = view;
    const { draft, trail = 0 } = this.#now;
    const shown = this.#shown(view);
    const mover = shown.turn;
    const started = this.#isStarted();
    const targets = this.#drafting?.targets(draft) ?? 0;
    const lifted = draft.step === 'discs' ? draft.lifted : 0;
    const look = started ? draft.step : game.result ? 'blocked' : '';
    const lastMove = game.index > 0 && !started && parseMove(game.recorded(game.index - 1).move);
    return [
      art.drawSpots(lastMove ? lastMove.from : 0, 'outline', 22),
      started ? art.drawOutline(game.position[mover], mover) : nothing,
      PLAYERS.map((player) => art.drawL(player, shown[player], player === mover ? look : '')),
      art.drawTiles(draft.step === 'tracing' ? draft.cells : trail, `traced ${mover}`),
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

  #act(action: (drafting: Drafting, draft: Draft) => Reaction): void {
    if (!this.#drafting) return;
    this.#now = action(this.#drafting, this.#now.draft);
    this.#host.requestUpdate();
    const { move } = this.#now;
    if (!move) return;
    this.clear();
    this.#onMove(formatMove(move));
  }

  #drag(path: readonly number[] | null, finished: boolean): void {
    this.#act((drafting, draft) => {
      const start = this.#beforeDrag ?? draft;
      this.#beforeDrag = finished ? null : start;
      if (!path) return { draft: start };
      return finished ? { ...drafting.drag(start, path), trail: 0 } : drafting.preview(start, path);
    });
  }

  #turn(transform: typeof rotated): void {
    this.#act((drafting, draft) =>
      drafting.place(transform(drafting.pieceOf(draft), drafting.legal)),
    );
  }

  #takeBack(): void {
    this.#act((drafting, draft) => drafting.takeBack(draft));
  }

  #finish(): void {
    this.#act((drafting, draft) => ({ draft, move: drafting.finished(draft) ?? undefined }));
  }

  #onKey({ key, code }: KeyboardEvent): boolean {
    const towards = SLIDES[key];
    // On a keyboard that is not Latin, go by the key's place.
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
    if (!this.#drafting) return false;
    if (key === 'Escape' && this.#isStarted()) this.#takeBack();
    else if (towards !== undefined)
      this.#turn((piece) => slid(piece, SLIDE_START, SLIDE_START + towards));
    else if (letter === 'R') this.#turn(rotated);
    else if (letter === 'F') this.#turn(flipped);
    else if (letter === 'S') this.#finish();
    else return false;
    return true;
  }
}
