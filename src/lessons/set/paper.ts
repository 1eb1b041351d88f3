// What a set prints beyond its questions. The code is one of the extras.
import type { Translate } from '../../kit/language/translator.js';
import type { Widget } from '../../kit/widget.js';
import type { Entry } from './entries.js';

export interface Paper {
  /** What the marks in these puzzles mean. It also readies the puzzles for print. */
  legend(set: Widget, entries: readonly Entry[]): string[];
  /** What to write for the puzzles of one step. It follows their numbers. */
  task(entries: readonly Entry[], t: Translate): string;
  /** Names the lesson on its key. */
  summary(set: Element, entries: readonly Entry[], t: Translate): string;
  /** Every right answer. Blank for an answer in words. */
  readonly keyTo: (entry: Entry, t: Translate) => string;
}

declare module '../../kit/extras.js' {
  interface Extras {
    paper?: Paper;
  }
}
