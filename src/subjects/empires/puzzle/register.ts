import { define } from '../../../kit/define.js';
import '../table/language.js';
import '../../../kit/prose/register.js';
import './language.js';
import { EmpiresPuzzle } from './empires-puzzle.js';

define('empires-puzzle', EmpiresPuzzle);

declare global {
  interface HTMLElementTagNameMap {
    'empires-puzzle': EmpiresPuzzle;
  }
}
