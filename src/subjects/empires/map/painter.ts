import { NOBODY } from '../engine/territory.js';
import { written } from '../../strength/engine/strength.js';
import { rgbOf } from '../table/palette.js';
import { isCapitalIn, ownerIn, type Scene } from '../table/scene.js';
import type { Point, Viewport } from './viewport.js';

const INK = '#1c1c22';
const UNCLAIMED = [244, 240, 230];
/** The cell sizes, in pixels, from which each kind of detail is drawn. */
const BORDERS_FROM = 4;
const NUMBERS_FROM = 10;

/** Says which cells to pick out from the rest. */
export type Spotlight = (cell: number) => boolean;

/** Paints the visible part of a large grid. Its cost depends on the canvas, not on the grid. */
export class MapPainter {
  #context: CanvasRenderingContext2D;
  #scene: Scene;
  #size: number;
  #corner: Point;
  #columns: number;
  /** The visible cells: from `left` and `top`, up to but not including `right` and `bottom`. */
  #view: [left: number, top: number, right: number, bottom: number];

  constructor(context: CanvasRenderingContext2D, scene: Scene, viewport: Viewport) {
    const { corner, cellSize, width, height, grid } = viewport;
    this.#context = context;
    this.#scene = scene;
    this.#size = cellSize;
    this.#corner = corner;
    this.#columns = grid.columns;
    this.#view = [
      Math.max(0, Math.floor(corner[0])),
      Math.max(0, Math.floor(corner[1])),
      Math.min(grid.columns, Math.ceil(corner[0] + width / cellSize)),
      Math.min(grid.rows, Math.ceil(corner[1] + height / cellSize)),
    ];
  }

  paint(font: string, cursor: number | null, spotlight: Spotlight | null): void {
    const { takeable, selected, featured } = this.#scene;
    const size = this.#size;
    this.#paintLand(spotlight);
    if (size >= BORDERS_FROM) this.#paintBorders(Math.min(1.5, size / 14), INK, () => true);
    if (featured) {
      this.#paintBorders(3 + size / 6, '#fff', featured);
      this.#paintBorders(1.5 + size / 12, INK, featured);
    }
    // Discs leave the corners of a cell in its owner's colour.
    for (const cell of takeable) this.#paintMark(cell, 0.17, '#fff');
    for (const cell of selected) this.#paintMark(cell, 0.15, INK);
    if (size >= NUMBERS_FROM) this.#paintNumbers(font);
    if (cursor !== null) this.#paintMark(cursor, -0.08, null);
  }

  #eachCell(visit: (cell: number, x: number, y: number) => void): void {
    const [left, top, right, bottom] = this.#view;
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const x = (column - this.#corner[0]) * this.#size;
        visit(row * this.#columns + column, x, (row - this.#corner[1]) * this.#size);
      }
    }
  }

  /** One pixel for each cell, scaled up: far quicker than a rectangle for each. */
  #paintLand(isLit: Spotlight | null): void {
    const [left, top, right, bottom] = this.#view;
    const [columns, rows] = [right - left, bottom - top];
    const image = new ImageData(columns, rows);
    let at = 0;
    let lastOwner = NOBODY;
    let colour = UNCLAIMED;
    this.#eachCell((cell) => {
      const owner = ownerIn(this.#scene, cell);
      if (owner !== lastOwner) {
        colour =
          owner === NOBODY
            ? UNCLAIMED
            : rgbOf(this.#scene.match, owner).map((part) => 118 + part * 0.68);
        lastOwner = owner;
      }
      const isDimmed = isLit && !isLit(cell);
      for (const part of colour) image.data[at++] = isDimmed ? 110 + part / 5 : part;
      image.data[at++] = 255;
    });
    const pixels = new OffscreenCanvas(columns, rows);
    pixels.getContext('2d')?.putImageData(image, 0, 0);
    const size = this.#size;
    const x = (left - this.#corner[0]) * size;
    const y = (top - this.#corner[1]) * size;
    this.#context.imageSmoothingEnabled = false;
    this.#context.drawImage(pixels, x, y, columns * size, rows * size);
  }

  #paintBorders(width: number, colour: string, isOutlined: (player: number) => boolean): void {
    const context = this.#context;
    const scene = this.#scene;
    const size = this.#size;
    const divides = (owner: number, other: number) =>
      owner !== other &&
      ((owner !== NOBODY && isOutlined(owner)) || (other !== NOBODY && isOutlined(other)));
    context.fillStyle = colour;
    this.#eachCell((cell, x, y) => {
      const owner = ownerIn(scene, cell);
      if (cell % this.#columns > 0 && divides(owner, ownerIn(scene, cell - 1))) {
        context.fillRect(x - width / 2, y - width / 2, width, size + width);
      }
      if (cell >= this.#columns && divides(owner, ownerIn(scene, cell - this.#columns))) {
        context.fillRect(x - width / 2, y - width / 2, size + width, width);
      }
    });
  }

  #paintNumbers(font: string): void {
    const context = this.#context;
    const { match, selected } = this.#scene;
    const size = this.#size;
    context.font = `600 ${size * 0.58}px ${font}`;
    context.textAlign = 'center';
    this.#eachCell((cell, x, y) => {
      const owner = ownerIn(this.#scene, cell);
      // An empire of one cell is all capital, and marking those would mark the whole map.
      if (
        isCapitalIn(this.#scene, cell) &&
        match.territory.totals[owner] > match.deal.values[cell]
      ) {
        context.beginPath();
        context.arc(x + size / 2, y + size / 2, size * 0.41, 0, 2 * Math.PI);
        context.strokeStyle = INK;
        context.lineWidth = size / 16;
        context.stroke();
      }
      const face = match.visibility.isFaceUp(cell)
        ? written(match.deal.values[cell], match.rules.base)
        : '·';
      context.fillStyle = selected.has(cell) ? '#fff' : INK;
      context.fillText(
        face,
        x + size / 2,
        y + size * 0.71,
        size * (selected.has(cell) ? 0.6 : 0.8),
      );
    });
  }

  /** A disc, or without a fill the keyboard's frame. */
  #paintMark(cell: number, inset: number, fill: string | null): void {
    const context = this.#context;
    const size = this.#size;
    const x = ((cell % this.#columns) - this.#corner[0] + inset) * size;
    const y = (Math.floor(cell / this.#columns) - this.#corner[1] + inset) * size;
    context.beginPath();
    context.roundRect(x, y, size * (1 - 2 * inset), size * (1 - 2 * inset), fill ? size : size / 8);
    context.strokeStyle = INK;
    context.lineWidth = 3;
    context.stroke();
    if (!fill) return;
    context.fillStyle = fill;
    context.fill();
  }
}
