import './elements/l-game-board/register.js';
import './elements/l-game-puzzle/register.js';

export * from './common.js';
export { LGameBoard, type LGameState } from './elements/l-game-board/l-game-board.js';
export { LGamePuzzle } from './elements/l-game-puzzle/l-game-puzzle.js';
