import './elements/empires-board/register.js';

export * from './common.js';
export { EmpiresBoard, type EmpiresState } from './elements/empires-board/empires-board.js';
