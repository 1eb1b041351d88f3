import { define } from '../../ui/define.js';
import '../empires-table/language.js';
import '../puzzle-prose/register.js';
import './language.js';
import { EmpiresPuzzle } from './empires-puzzle.js';

define('empires-puzzle', EmpiresPuzzle);

declare global {
  interface HTMLElementTagNameMap {
    'empires-puzzle': EmpiresPuzzle;
  }
}
