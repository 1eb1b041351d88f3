import { define } from '../../ui/define.js';
import '../l-game-table/language.js';
import '../puzzle-prose/register.js';
import { LGamePuzzle } from './l-game-puzzle.js';

define('l-game-puzzle', LGamePuzzle);

declare global {
  interface HTMLElementTagNameMap {
    'l-game-puzzle': LGamePuzzle;
  }
}
