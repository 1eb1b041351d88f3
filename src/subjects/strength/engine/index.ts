export { BoardletsError } from '../../../core/errors.js';
export { compareStrength, strength } from './strength.js';
