import { attempt } from '../../core/errors.js';
import { tidy } from '../../core/text.js';
import { optionsFor, type Description } from './description.js';
import { problem } from './problems.js';

/** Three of the largest grids. Every cell takes memory, and is painted again on each resize. */
const MOST_CELLS = 200_000;

/** From the options alone: a `size` is columns by rows, and an option with rows has a word a cell. */
function cellsIn({ tag, attributes }: Description): number {
  const size = attempt(() => tidy(attributes.size ?? ''));
  const sides = typeof size === 'string' ? /^(\d{1,3})\D+(\d{1,3})$/.exec(size) : null;
  const written = optionsFor(tag)
    .filter(({ rows }) => rows)
    .map(({ attribute }) => attributes[attribute]?.match(/[^\s,;/|]+/g)?.length ?? 0);
  return Math.max(sides ? Number(sides[1]) * Number(sides[2]) : 0, ...written);
}

/** Refuses a set whose boards are too large together. Each widget has its own limit for itself. */
export function checkSize(description: Description): Description {
  const count = (description.items ?? []).reduce((all, item) => all + cellsIn(item), 0);
  if (count > MOST_CELLS) throw problem('too-many-cells', { count, limit: MOST_CELLS });
  return description;
}
