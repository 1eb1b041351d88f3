import './subjects/empires/board/register.js';
import './subjects/empires/puzzle/register.js';

export { EmpiresPuzzle } from './subjects/empires/puzzle/empires-puzzle.js';
export * from './common.js';
export { EmpiresBoard, type EmpiresState } from './subjects/empires/board/empires-board.js';
