export { BoardletsError } from '../../../core/errors.js';
export { chooseMove, type Level } from './computer/choose.js';
export { createGame, type EmpiresGame, type EmpiresResult, type Rank } from './game.js';
export type { EmpiresOptions } from './options.js';
