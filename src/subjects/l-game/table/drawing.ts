import { html, nothing, svg, type TemplateResult } from 'lit';
import { cellsIn, type Cells } from '../engine/board.js';
import { discSteps } from '../engine/notation.js';
import { after, type Move, type Player, type Position } from '../engine/rules.js';
import { CELL, centreOf, poseOf } from './geometry.js';

/** The upright L around its centre, inset so that the cells beneath it show. */
const OUTLINE = 'M-78-136h56q8 0 8 8v184q0 8 8 8h84q8 0 8 8v56q0 8-8 8h-156q-8 0-8-8v-256q0-8 8-8z';

/** Diagonal strokes across a rectangle. Plain lines print and export better than a pattern. */
function hatch(left: number, top: number, right: number, bottom: number): string {
  let path = '';
  for (let sum = -198; sum < 210; sum += 24) {
    const [start, end] = [Math.max(left, sum - bottom), Math.min(right, sum - top)];
    if (start < end) path += `M${start} ${sum - start}L${end} ${sum - end}`;
  }
  return path;
}

const HATCHING = hatch(-85, -135, -15, 135) + hatch(-17, 65, 85, 135);
const GRID_LINES = 'M100 0v400M200 0v400M300 0v400M0 100h400M0 200h400M0 300h400';

/** The attribute serves exported images; the style is what every browser will animate. */
const placed = (matrix: readonly number[], kind: string, part: string, content: unknown) =>
  svg`<g class=${kind} part=${part} transform="matrix(${matrix.join()})" .style=${`transform:matrix(${matrix.join()})`}>${content}</g>`;

const shapeOf = (player: Player) =>
  svg`<path class="body" d=${OUTLINE} />${player === 'red' ? svg`<path class="hatch" d=${HATCHING} />` : nothing}`;

export const drawL = (player: Player, piece: Cells, look = ''): unknown =>
  placed(poseOf(piece), `piece ${player} ${look}`, `piece ${player}`, shapeOf(player));

export const drawOutline = (piece: Cells, look: string): unknown =>
  svg`<path class="outline ${look}" d=${OUTLINE} transform="matrix(${poseOf(piece).join()})" />`;

export const drawDisc = (cell: number, look = ''): unknown =>
  placed([1, 0, 0, 1, ...centreOf(cell)], `disc ${look}`, 'disc', svg`<circle r="29" />`);

export const drawSpots = (cells: Cells, look: string, radius: number): unknown =>
  cellsIn(cells).map((cell) => {
    const [x, y] = centreOf(cell);
    return svg`<circle class=${look} cx=${x} cy=${y} r=${radius} />`;
  });

/** An arrow for each disc that a move shifts, stopping at the disc's rim. */
export const drawDiscArrows = (move: Move, look = ''): unknown =>
  discSteps(move).map(([from, to]) => {
    const [[x, y], [toX, toY]] = [centreOf(from), centreOf(to)];
    const length = Math.hypot(toX - x, toY - y) - 38;
    const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    return svg`<path class="arrow ${look}" transform="translate(${x} ${y}) rotate(${angle})" d="M0 0H${length}m-16-14 16 14-16 14" />`;
  });

export const drawCells = (): unknown =>
  svg`<rect class="paper" width="400" height="400" rx="10" /><path class="lines" d=${GRID_LINES} />`;

export const drawCoordinates = (): unknown =>
  ['a', 'b', 'c', 'd'].map(
    (letter, index) =>
      svg`<text x=${(index + 0.5) * CELL} y="-9">${letter}</text><text x="-14" y=${(index + 0.56) * CELL}>${index + 1}</text>`,
  );

/** A small picture of a position, or of the position after a move. */
export function drawDiagram(start: Position, move?: Move): TemplateResult {
  const { red, blue, discs } = move ? after(start, move) : start;
  return html`<svg class="art small" viewBox="-4 -4 408 408" aria-hidden="true">
    ${drawCells()}${drawL('red', red)}${drawL('blue', blue)}
    ${cellsIn(discs).map((cell) => drawDisc(cell))}${move ? drawDiscArrows(move) : nothing}
  </svg>`;
}

export const drawBadge = (player: Player): TemplateResult =>
  html`<svg class="art badge" viewBox="-100 -150 200 300" aria-hidden="true">
    <g class="piece ${player}">${shapeOf(player)}</g>
  </svg>`;
