import { define } from '../../ui/define.js';
import '../puzzle-prose/register.js';
import '../strength-views/language.js';
import { DigitStrengthPuzzle } from './digit-strength-puzzle.js';

define('digit-strength-puzzle', DigitStrengthPuzzle);

declare global {
  interface HTMLElementTagNameMap {
    'digit-strength-puzzle': DigitStrengthPuzzle;
  }
}
