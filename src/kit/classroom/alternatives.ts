// For a key that gives every right answer.
import type { Translate } from '../language/translator.js';
import './en.js';

/** More than this would fill the page. */
const MOST_LISTED = 40;

export function alternatives(answers: readonly string[], t: Translate): string {
  const distinct = [...new Set(answers)];
  const list = distinct.slice(0, MOST_LISTED).join(t('p-or'));
  const count = distinct.length - MOST_LISTED;
  return count > 0 ? t('p-and-more', { list, count }) : list;
}
