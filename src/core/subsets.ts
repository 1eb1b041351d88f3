import { range } from './range.js';

/** Each way to take one or more of the items. */
export const subsetsOf = <T>(items: readonly T[]): T[][] =>
  range(2 ** items.length - 1).map((set) => items.filter((_, bit) => (set + 1) & (1 << bit)));
