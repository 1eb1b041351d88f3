import { define } from '../../ui/define.js';
import '../empires-table/language.js';
import '../puzzle-prose/register.js';
import { EmpiresBoard } from './empires-board.js';

define('empires-board', EmpiresBoard);

declare global {
  interface HTMLElementTagNameMap {
    'empires-board': EmpiresBoard;
  }
}
