import { define } from '../../../kit/define.js';
import '../wording/language.js';
import { DigitStrength } from './digit-strength.js';

define('digit-strength', DigitStrength);

declare global {
  interface HTMLElementTagNameMap {
    'digit-strength': DigitStrength;
  }
}
