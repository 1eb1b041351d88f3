// Why a game is over: no L fits over any free cell.
import { svg } from 'lit';
import type { Translate } from '../../../kit/language/translator.js';
import { ALL_CELLS, cellsIn, type Cells } from '../engine/board.js';
import type { Position } from '../engine/rules.js';
import { centreOf } from './geometry.js';

const freeIn = ({ red, blue, discs }: Position): Cells => ALL_CELLS & ~(red | blue | discs);

export const drawStuck = (position: Position): unknown =>
  cellsIn(freeIn(position)).map(
    (cell) =>
      svg`<path class="cross ${position.turn}" d="M${centreOf(cell).join()}m-13-13 26 26m0-26-26 26" />`,
  );

export const describeStuck = (position: Position, t: Translate): string =>
  t('l-stuck', { player: t(position.turn) });
