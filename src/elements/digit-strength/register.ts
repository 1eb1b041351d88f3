import { define } from '../../ui/define.js';
import '../strength-views/language.js';
import { DigitStrength } from './digit-strength.js';

define('digit-strength', DigitStrength);

declare global {
  interface HTMLElementTagNameMap {
    'digit-strength': DigitStrength;
  }
}
