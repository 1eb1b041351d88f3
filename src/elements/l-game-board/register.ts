import { define } from '../../ui/define.js';
import '../l-game-table/language.js';
import '../puzzle-prose/register.js';
import { LGameBoard } from './l-game-board.js';

define('l-game-board', LGameBoard);

declare global {
  interface HTMLElementTagNameMap {
    'l-game-board': LGameBoard;
  }
}
