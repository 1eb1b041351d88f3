import './elements/empires-board/register.js';
import './elements/empires-puzzle/register.js';

export { EmpiresPuzzle } from './elements/empires-puzzle/empires-puzzle.js';
export * from './common.js';
export { EmpiresBoard, type EmpiresState } from './elements/empires-board/empires-board.js';
