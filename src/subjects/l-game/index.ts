import './puzzle/play.js';

export { LGameBoard, type LGameState } from './board/l-game-board.js';
export { LGamePuzzle } from './puzzle/l-game-puzzle.js';
