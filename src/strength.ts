import './subjects/strength/puzzle/register.js';
import './subjects/strength/explorer/register.js';

export * from './common.js';
export { DigitStrengthPuzzle } from './subjects/strength/puzzle/digit-strength-puzzle.js';
export { DigitStrength, type StrengthState } from './subjects/strength/explorer/digit-strength.js';
