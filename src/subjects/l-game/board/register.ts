import { define } from '../../../kit/define.js';
import '../table/language.js';
import '../../../kit/prose/register.js';
import { LGameBoard } from './l-game-board.js';

define('l-game-board', LGameBoard);

declare global {
  interface HTMLElementTagNameMap {
    'l-game-board': LGameBoard;
  }
}
