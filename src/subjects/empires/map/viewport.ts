import type { Size } from '../engine/layout.js';

/** Cells smaller than this, in pixels, are too small to tap. */
export const TAPPABLE = 24;
const COMFORTABLE = 34;
const LARGEST = 64;

const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

/** Which part of a grid a canvas shows. Positions are in cells, and sizes in CSS pixels. */
export class Viewport {
  width = 1;
  height = 1;
  #zoom = 1;
  #isMeasured = false;
  /** A cell to close in on, as soon as there is a size to judge by. */
  #awaited: number | null = null;
  #centre: [number, number];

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
  get corner(): [number, number] {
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
    if (this.#awaited !== null) this.closeIn(this.#awaited);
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

  zoomBy(factor: number): void {
    this.pan(0, 0);
    this.#zoom = clamp(this.#zoom * factor, 1, Math.max(1, LARGEST / this.#fit));
  }

  pan(x: number, y: number): void {
    const [left, top] = this.corner;
    const size = this.cellSize;
    this.#centre = [left + (this.width / 2 - x) / size, top + (this.height / 2 - y) / size];
  }

  /** Comes close enough to tap, around a cell. */
  closeIn(cell: number): void {
    this.#awaited = this.#isMeasured ? null : cell;
    if (!this.#isMeasured) return;
    if (this.cellSize < TAPPABLE) this.#zoom = COMFORTABLE / this.#fit;
    this.#centre = this.#middleOf(cell);
  }

  /** Pans no further than it must to show a cell. */
  reveal(cell: number): void {
    if (!this.#isMeasured) {
      this.#awaited = cell;
      return;
    }
    const [left, top] = this.corner;
    const [x, y] = this.#middleOf(cell);
    const size = this.cellSize;
    const shift = (pixel: number, length: number) => clamp(pixel, size, length - size) - pixel;
    this.pan(shift((x - left) * size, this.width), shift((y - top) * size, this.height));
  }

  get #fit(): number {
    return Math.min(this.width / this.grid.columns, this.height / this.grid.rows);
  }

  #middleOf(cell: number): [number, number] {
    return [(cell % this.grid.columns) + 0.5, Math.floor(cell / this.grid.columns) + 0.5];
  }
}
