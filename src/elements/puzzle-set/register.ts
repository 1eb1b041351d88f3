import { define } from '../../ui/define.js';
import '../puzzle-prose/register.js';
import { PuzzleSet } from './puzzle-set.js';

define('puzzle-set', PuzzleSet);

declare global {
  interface HTMLElementTagNameMap {
    'puzzle-set': PuzzleSet;
  }
}
