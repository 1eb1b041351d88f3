import type { Size } from '../engine/layout.js';

/** Cells smaller than this, in pixels, are too small to tap. */
export const TAPPABLE = 24;
const READABLE = 16;
const COMFORTABLE = 34;
const LARGEST = 64;

export type Point = [x: number, y: number];

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

/** Which part of a grid a canvas shows. Positions are in cells, and sizes in CSS pixels. */
export class Viewport {
  width = 1;
  height = 1;
  #zoom = 1;
  #isMeasured = false;
  /** Cells to close in on, as soon as there is a size to judge by. */
  #awaited: readonly number[] = [];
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
    this.#isMeasured = true;
    const cells = this.#awaited;
    this.#awaited = [];
    if (cells.length > 0) this.closeIn(cells[0]);
    this.show(cells);
  }

  /** The cell under a point, or null beside the grid. */
  cellAt(x: number, y: number): number | null {
    const [left, top] = this.corner;
    const [column, row] = [left + x / this.cellSize, top + y / this.cellSize].map(Math.floor);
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
    const top = this.corner[1];
    const room = y > 0 ? top : this.grid.rows - top - this.height / this.cellSize;
    return this.isZoomed && (Math.abs(x) > Math.abs(y) || room > 0.01);
  }

  /** What is under the point stays under it. */
  zoomBy(factor: number, [x, y]: Point = [this.width / 2, this.height / 2]): void {
    const before = this.#zoom;
    this.pan(0, 0);
    this.#zoom = clamp(before * factor, 1, Math.max(1, LARGEST / this.#fit));
    const shift = 1 / before - 1 / this.#zoom;
    this.#centre[0] += ((x - this.width / 2) * shift) / this.#fit;
    this.#centre[1] += ((y - this.height / 2) * shift) / this.#fit;
  }

  pan(x: number, y: number): void {
    const [left, top] = this.corner;
    const size = this.cellSize;
    this.#centre = [left + (this.width / 2 - x) / size, top + (this.height / 2 - y) / size];
  }

  /** Comes close enough to tap, around a cell. */
  closeIn(cell: number): void {
    if (this.#mustWait([cell])) return;
    if (this.cellSize < TAPPABLE) this.#zoom = COMFORTABLE / this.#fit;
    this.#centre = this.#middleOf(cell);
  }

  /** Brings cells into view, near enough to read. If they are too far apart for that, the first wins. */
  show(cells: readonly number[]): void {
    if (this.#mustWait(cells) || cells.every((cell) => this.shows(cell))) return;
    const middles = cells.map((cell) => this.#middleOf(cell));
    const sizes = [this.width, this.height].map((pixels, axis) => {
      const places = middles.map((middle) => middle[axis]).sort((a, b) => a - b);
      const [low, high] = [places[0], places[places.length - 1]];
      this.#centre[axis] = (low + high) / 2;
      return pixels / (high - low + 2);
    });
    const size = clamp(Math.min(...sizes), READABLE + 1, Math.max(COMFORTABLE, this.cellSize));
    this.#zoom = Math.max(1, size / this.#fit);
    this.reveal(cells[0]);
  }

  /** Pans no further than it must to show a cell. */
  reveal(cell: number): void {
    if (this.#mustWait([cell])) return;
    const [x, y] = this.#pixelOf(cell);
    const size = this.cellSize;
    const shift = (pixel: number, length: number) => clamp(pixel, size, length - size) - pixel;
    this.pan(shift(x, this.width), shift(y, this.height));
  }

  get #fit(): number {
    return Math.min(this.width / this.grid.columns, this.height / this.grid.rows);
  }

  #mustWait(cells: readonly number[]): boolean {
    if (!this.#isMeasured) this.#awaited = cells;
    return !this.#isMeasured;
  }

  #pixelOf(cell: number): number[] {
    return this.#middleOf(cell).map((place, axis) => (place - this.corner[axis]) * this.cellSize);
  }

  #middleOf(cell: number): Point {
    return [(cell % this.grid.columns) + 0.5, Math.floor(cell / this.grid.columns) + 0.5];
  }
}
