import './messages.js';

export { NimBoard } from './board.js';
export { NimPuzzle } from './puzzle.js';
