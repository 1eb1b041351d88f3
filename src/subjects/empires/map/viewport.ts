import type { Size } from '../engine/layout.js';

/** Cells smaller than this, in pixels, are too small to tap. */
export const TAPPABLE = 24;
const READABLE = 16;
const COMFORTABLE = 34;
const LARGEST = 64;
/** How far the view draws back at a time, to take in cells that lie far apart. */
const STEP_BACK = 0.8;

export type Point = [x: number, y: number];

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

/** Which part of a grid a canvas shows. Positions are in cells, and sizes in CSS pixels. */
export class Viewport {
  /** The size is 1 by 1 until the canvas has been measured. */
  width = 1;
  height = 1;
  #zoom = 1;
  /** A cell to close in on, as soon as there is a size to judge by. */
  #awaited: number | null = null;
  #centre: Point;

  constructor(readonly grid: Size) {
    this.#centre = [grid.columns / 2, grid.rows / 2];
  }

  get cellSize(): number {
    return this.#fit * this.#zoom;
  }

  get isZoomed(): boolean {
    return this.#zoom > 1;
  }

  get canZoomIn(): boolean {
    return this.cellSize < LARGEST - 1;
  }

  /** The grid position at the canvas's top left corner. */
  get corner(): Point {
    const along = (centre: number, pixels: number, cells: number) => {
      const span = pixels / this.cellSize;
      return span >= cells ? (cells - span) / 2 : clamp(centre - span / 2, 0, cells - span);
    };
    const [x, y] = this.#centre;
    return [along(x, this.width, this.grid.columns), along(y, this.height, this.grid.rows)];
  }

  resize(width: number, height: number): void {
    this.width = width;
    this.height = height;
    if (this.#awaited !== null) this.closeIn(this.#awaited);
  }

  /** The cell under a point, or null beside the grid. */
  cellAt(point: Point): number | null {
    const [column, row] = this.#placeAt(point).map(Math.floor);
    const { columns, rows } = this.grid;
    return column >= 0 && column < columns && row >= 0 && row < rows
      ? row * columns + column
      : null;
  }

  /** Whether a cell is in view, and large enough to read. */
  shows(cell: number): boolean {
    const [x, y] = this.#pixelOf(cell);
    const size = this.cellSize;
    return size >= READABLE && Math.min(x, y, this.width - x, this.height - y) > size / 3;
  }

  /** Whether a drag is the map's. One up or down is not, once the map can go no further. */
  canPan(x: number, y: number): boolean {
    const room = y > 0 ? this.corner[1] : this.grid.rows - this.#placeAt([0, this.height])[1];
    return this.isZoomed && (Math.abs(x) > Math.abs(y) || room > 0.01);
  }

  /** Zooms, and carries what was under one point to another. Every move by hand is one of these. */
  zoomBy(factor: number, from: Point = [this.width / 2, this.height / 2], to = from): void {
    const [x, y] = this.#placeAt(from);
    this.#zoom = clamp(this.#zoom * factor, 1, Math.max(1, LARGEST / this.#fit));
    const size = this.cellSize;
    this.#centre = [x + (this.width / 2 - to[0]) / size, y + (this.height / 2 - to[1]) / size];
  }

  /** Comes close enough to tap, around a cell. */
  closeIn(cell: number): void {
    this.#awaited = this.width > 1 ? null : cell;
    if (this.#awaited !== null) return;
    if (this.cellSize < TAPPABLE) this.#zoom = COMFORTABLE / this.#fit;
    this.#centre = this.#middleOf(cell);
  }

  /** Brings cells into view, near enough to read. If they are too far apart for that, the first wins. */
  show(cells: readonly number[]): void {
    const isShown = () => cells.every((cell) => this.shows(cell));
    if (isShown()) return;
    this.closeIn(cells[0]);
    for (;;) {
      for (const cell of [...cells, cells[0]]) this.reveal(cell);
      if (isShown() || !this.isZoomed || this.cellSize * STEP_BACK < READABLE) return;
      this.zoomBy(STEP_BACK);
    }
  }

  /** Pans no further than it must to show a cell. */
  reveal(cell: number): void {
    const [x, y] = this.#pixelOf(cell);
    const size = this.cellSize;
    this.zoomBy(1, [x, y], [clamp(x, size, this.width - size), clamp(y, size, this.height - size)]);
  }

  get #fit(): number {
    return Math.min(this.width / this.grid.columns, this.height / this.grid.rows);
  }

  #placeAt(point: Point): number[] {
    return point.map((pixel, axis) => pixel / this.cellSize + this.corner[axis]);
  }

  #pixelOf(cell: number): number[] {
    return this.#middleOf(cell).map((place, axis) => (place - this.corner[axis]) * this.cellSize);
  }

  #middleOf(cell: number): Point {
    return [(cell % this.grid.columns) + 0.5, Math.floor(cell / this.grid.columns) + 0.5];
  }
}
