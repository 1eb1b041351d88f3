import type { Translate } from '../../../kit/language/translator.js';
import type { MessageKey } from '../../../kit/language/messages.js';
import type { ClassStore } from '../class-store.js';
import type { Row } from '../markbook.js';
import type { Lesson } from './lesson.js';

/** An answer to look at. Without a pupil, it is all the answers to that question. */
export interface Place {
  readonly column: number;
  /** The pupil's code. */
  readonly code?: string;
  readonly attempt?: number;
}

/** What each part of the report is drawn from. */
export interface View {
  readonly t: Translate;
  readonly lang: string;
  readonly store: ClassStore;
  readonly lesson: Lesson;
  /** In the order on show. */
  readonly rows: readonly Row[];
  /** A pupil's name, or a number while the names are hidden. */
  readonly nameOf: (row: Row) => string;
  readonly open: (place?: Place) => void;
}

/** An outside subject's rule has no words here, and goes by its own name. */
export function ruleInWords(rule: string, t: Translate): string {
  const key = `rule-${rule}` as MessageKey;
  return t(key) === key ? rule : t(key);
}
