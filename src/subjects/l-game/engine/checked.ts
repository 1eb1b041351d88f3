// The engine's functions as programs call them. Text given in place of a parsed value would
// otherwise pass for an empty board.
import * as notation from './notation.js';
import * as moves from './rules.js';
import { PLAYERS, readRules, type Move, type Position, type Rules } from './rules.js';

function asPosition(position: Position): Position {
  if (PLAYERS.includes(position.turn)) return position;
  throw new TypeError('Expected a position from parsePosition');
}

function asMove(move: Move): Move {
  if (Number.isInteger(move.piece)) return move;
  throw new TypeError('Expected a move from parseMove');
}

export const formatPosition = (position: Position): string =>
  notation.formatPosition(asPosition(position));

export const formatMove = (move: Move): string => notation.formatMove(asMove(move));

export const legalMoves = (position: Position, rules?: Rules): Move[] =>
  moves.legalMoves(asPosition(position), readRules(rules));

export const applyMove = (position: Position, move: Move, rules?: Rules): Position =>
  moves.play(asPosition(position), asMove(move), readRules(rules));
