// For a key that gives every right answer.
import { range } from '../../core/range.js';
import type { Translate } from '../language/localizer.js';
import './en.js';

/** More than this would fill the page. */
const MOST_LISTED = 40;

/** Each way to take one or more of the items. */
export const subsetsOf = <T>(items: readonly T[]): T[][] =>
  range(2 ** items.length - 1).map((set) => items.filter((_, bit) => (set + 1) & (1 << bit)));

export function alternatives(answers: readonly string[], t: Translate): string {
  const distinct = [...new Set(answers)];
  const list = distinct.slice(0, MOST_LISTED).join(t('p-or'));
  const count = distinct.length - MOST_LISTED;
  return count > 0 ? t('p-and-more', { list, count }) : list;
}
