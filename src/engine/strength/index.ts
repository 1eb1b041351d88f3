export { BoardletsError } from '../shared/errors.js';
export { compareStrength, strength } from './strength.js';
