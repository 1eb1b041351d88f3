import './map/map-view.js';
import './puzzle/denial/goal.js';
import './puzzle/table-input.js';

export { EmpiresBoard, type EmpiresState } from './board/empires-board.js';
export { EmpiresPuzzle } from './puzzle/empires-puzzle.js';
