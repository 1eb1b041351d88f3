import { define } from '../../kit/define.js';
import '../../kit/prose/register.js';
import { PuzzleSet } from './puzzle-set.js';

define('puzzle-set', PuzzleSet);

declare global {
  interface HTMLElementTagNameMap {
    'puzzle-set': PuzzleSet;
  }
}
