// Cells are numbered in reading order.
import { mean, shared, sum } from './family.js';

export function gridOf(columns, rows) {
  const x = (cell) => cell % columns;
  const y = (cell) => Math.floor(cell / columns);
  const sides = (cell) =>
    Number(x(cell) % (columns - 1) === 0) + Number(y(cell) % (rows - 1) === 0);
  const distance = (a, b) => Math.abs(x(a) - x(b)) + Math.abs(y(a) - y(b));
  const mirrors = [0, 1, 2, 3].map((flip) => (cell) => [
    flip & 1 ? columns - 1 - x(cell) : x(cell),
    flip & 2 ? rows - 1 - y(cell) : y(cell),
  ]);
  const turns = columns === rows ? mirrors.map((mirror) => (cell) => mirror(cell).reverse()) : [];
  return {
    /** Where some cells lie, as looks. */
    placeOf: (name, cells) => ({
      [`${name} in the centre`]: cells.filter((cell) => sides(cell) === 0).length,
      [`${name} on edges`]: cells.filter((cell) => sides(cell) === 1).length,
      [`${name} in corners`]: cells.filter((cell) => sides(cell) === 2).length,
      [`${name} to the right`]: mean(cells.map(x)) || 0,
      [`${name} low down`]: mean(cells.map(y)) || 0,
    }),
    contact: (cells, others) =>
      sum(cells.map((cell) => others.filter((other) => distance(cell, other) === 1).length)),
    distance: (cells, others) =>
      mean(cells.map((cell) => sum(others.map((other) => distance(cell, other))))) /
        others.length || 0,
    /** The same text for all the mirror images of a thing. `describe` is given a namer of cells. */
    upToSymmetry: (describe) =>
      [...mirrors, ...turns]
        .map((map) => JSON.stringify(describe((cells) => cells.map((c) => map(c).join('')).sort())))
        .sort()[0],
  };
}

/** How many cells one choice has in common with the others. */
export const likeness = (cells, all) =>
  sum(all.map((other) => shared(cells, other))) - cells.length;
