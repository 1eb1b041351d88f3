import { define } from '../../../kit/define.js';
import '../../../kit/prose/register.js';
import '../wording/language.js';
import { DigitStrengthPuzzle } from './digit-strength-puzzle.js';

define('digit-strength-puzzle', DigitStrengthPuzzle);

declare global {
  interface HTMLElementTagNameMap {
    'digit-strength-puzzle': DigitStrengthPuzzle;
  }
}
