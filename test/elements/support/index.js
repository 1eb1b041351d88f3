// What the tests of every element share.
export { expect } from '@open-wc/testing';
export * from './clock.js';
export * from './input.js';
export * from './widget.js';
