import './elements/digit-strength-puzzle/register.js';
import './elements/digit-strength/register.js';

export * from './common.js';
export { DigitStrengthPuzzle } from './elements/digit-strength-puzzle/digit-strength-puzzle.js';
export { DigitStrength, type StrengthState } from './elements/digit-strength/digit-strength.js';
