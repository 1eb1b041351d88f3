// What is drawn only while a move is being made or pointed out.
import { nothing, svg } from 'lit';
import { cellsIn, type Cells } from '../engine/board.js';
import type { Move } from '../engine/rules.js';
import { drawDiscArrows, drawOutline } from './drawing.js';
import { centreOf } from './geometry.js';

export const drawTiles = (cells: Cells, look: string): unknown =>
  cellsIn(cells).map((cell) => {
    const [x, y] = centreOf(cell);
    return svg`<rect class=${look} x=${x - 38} y=${y - 38} width="76" height="76" rx="10" />`;
  });

export const drawSuggestion = (move?: Move): unknown =>
  move ? [drawOutline(move.piece, 'suggested'), drawDiscArrows(move, 'suggested')] : nothing;
