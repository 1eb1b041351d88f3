import { define } from '../../../kit/define.js';
import '../table/language.js';
import '../../../kit/prose/register.js';
import { EmpiresBoard } from './empires-board.js';

define('empires-board', EmpiresBoard);

declare global {
  interface HTMLElementTagNameMap {
    'empires-board': EmpiresBoard;
  }
}
