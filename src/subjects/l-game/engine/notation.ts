import { parseCell, parseCells } from '../../../core/cells.js';
import { readWord, type Option } from '../../../core/options.js';
import { problem as sharedProblem } from '../../../core/problems.js';
import { latinise, splitRows, tidy } from '../../../core/text.js';
import { cellsIn, has, nameOf, namesOf, setOf, SIDE, sizeOf } from './board.js';
import { problem } from './problems.js';
import { checkShape, PLAYERS, type Move, type Player, type Position } from './rules.js';

export const START = 'oRR./.BR./.BR./.BBo';

function readRow(text: string, row: number): string {
  const symbols = latinise(text)
    .replaceAll(' ', '')
    .replace(/[1-4]/g, (run) => '.'.repeat(Number(run)));
  const stranger = /[^rbo.]/u.exec(symbols);
  if (stranger) throw problem('unknown-symbol', { row, text: stranger[0] });
  if (symbols.length !== SIDE) throw problem('row-length', { row, count: symbols.length });
  return symbols;
}

function checkPosition(position: Position): void {
  for (const player of PLAYERS) {
    const count = sizeOf(position[player]);
    if (count !== 4) throw problem('l-size', { player, symbol: player[0].toUpperCase(), count });
    checkShape(position[player]);
  }
  const count = sizeOf(position.discs);
  if (count !== 2) throw problem('disc-count', { count });
}

export function parsePosition(text: string, turn?: Option<Player>): Position {
  const rows = splitRows(text);
  if (rows.length !== SIDE) throw problem('row-count', { count: rows.length });
  const symbols = rows.flatMap((row, index) => readRow(row, index + 1).split(''));
  const holding = (symbol: string) =>
    setOf(symbols.flatMap((found, cell) => (found === symbol ? [cell] : [])));
  const position = {
    red: holding('r'),
    blue: holding('b'),
    discs: holding('o'),
    turn: readWord('turn', turn, PLAYERS),
  };
  checkPosition(position);
  return Object.freeze(position);
}

export function formatPosition(position: Position): string {
  const { red, blue, discs } = position;
  let text = '';
  for (let cell = 0; cell < SIDE * SIDE; cell++) {
    if (cell > 0 && cell % SIDE === 0) text += '/';
    text += has(red, cell) ? 'R' : has(blue, cell) ? 'B' : has(discs, cell) ? 'o' : '.';
  }
  return text;
}

/** The first cell's length is bounded, so that a long run of letters takes linear time. */
const DISC_MOVE = /([a-z]{1,9}\d{1,9})\s?(?:->?|→)\s?([a-z]+\d+)/g;

export function parseMove(text: string): Move {
  const clean = latinise(tidy(text)).replace(/\s+/g, ' ');
  const piece = parseCells(clean.replace(DISC_MOVE, ' '), SIDE, SIDE);
  const move = { piece: setOf(piece), from: 0, to: 0 };
  for (const [, start, end] of clean.matchAll(DISC_MOVE)) {
    const from = 1 << parseCell(start, SIDE, SIDE);
    const to = 1 << parseCell(end, SIDE, SIDE);
    if (from === to || move.from & from) throw sharedProblem('repeated-cell', { cell: start });
    if (move.to & to) throw sharedProblem('repeated-cell', { cell: end });
    move.from |= from;
    move.to |= to;
  }
  if (piece.length !== 4) throw problem('move-size', { count: piece.length });
  checkShape(move.piece);
  return Object.freeze(move);
}

/** The vacated and the newly filled cells, paired in reading order. */
export function discSteps({ from, to }: Move): [from: number, to: number][] {
  const targets = cellsIn(to & ~from);
  return cellsIn(from & ~to).map((cell, index) => [cell, targets[index]]);
}

export function formatMove(move: Move): string {
  const steps = discSteps(move).map((step) => step.map(nameOf).join('-'));
  return [namesOf(move.piece), ...steps].join(' ');
}
