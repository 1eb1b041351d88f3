import './subjects/l-game/board/register.js';
import './subjects/l-game/puzzle/register.js';

export * from './common.js';
export { LGameBoard, type LGameState } from './subjects/l-game/board/l-game-board.js';
export { LGamePuzzle } from './subjects/l-game/puzzle/l-game-puzzle.js';
