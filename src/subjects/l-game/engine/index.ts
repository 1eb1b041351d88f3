export { BoardletsError } from '../../../core/errors.js';
export type { GameResult } from '../../../core/game.js';
export { chooseMove, type Level } from './computer.js';
export { createGame, type LGame, type LGameOptions } from './game.js';
export { formatMove, formatPosition, parseMove, parsePosition } from './notation.js';
export { applyMove, legalMoves } from './rules.js';
export type { Move, Player, Position, Rules } from './rules.js';
export { evaluate, type Evaluation, type Outcome } from './solver.js';
