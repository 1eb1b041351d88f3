export { DigitStrength, type StrengthState } from './explorer/digit-strength.js';
export { DigitStrengthPuzzle } from './puzzle/digit-strength-puzzle.js';
