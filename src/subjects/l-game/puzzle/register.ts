import { define } from '../../../kit/define.js';
import '../table/language.js';
import '../../../kit/prose/register.js';
import { LGamePuzzle } from './l-game-puzzle.js';

define('l-game-puzzle', LGamePuzzle);

declare global {
  interface HTMLElementTagNameMap {
    'l-game-puzzle': LGamePuzzle;
  }
}
