// What the tests of every element share.
export { expect } from './expect.js';
export * from './clock.js';
export * from './input.js';
export * from './widget.js';
