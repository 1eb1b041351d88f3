import { SetProgress } from '../../../kit/keeping/set-progress.js';
import { listIn } from '../../../kit/language/intl.js';
import type { Translate } from '../../../kit/language/translator.js';
import { nextTask } from '../../../kit/next-task.js';
import { fingerprintOf, turnOf } from '../../hand-in/fingerprint.js';
import { entriesOf, type Entry } from '../../set/entries.js';
import { Markbook } from '../markbook.js';
import { elementFor, type Outline, type Part } from '../outline.js';

export interface Asked {
  readonly part: Part;
  /** It has no progress if this page lacks its element. */
  readonly entry: Entry;
  /** Set if each pupil has their own: it follows the pupil's seed. */
  readonly turn?: number;
}

export interface Lesson {
  readonly outline: Outline;
  readonly questions: readonly Asked[];
  readonly book: Markbook;
}

/** Makes each question, in a task of its own. One with wrong options is left out, as it was for the pupils. */
export async function prepare(outline: Outline): Promise<Lesson> {
  const puzzles = outline.questions.map(
    (part) => elementFor(part) ?? document.createElement('span'),
  );
  for (const puzzle of puzzles) {
    // Any getter makes the question, which the puzzle then keeps.
    Reflect.get(puzzle, 'progressKey');
    await nextTask();
  }
  const entries = entriesOf(puzzles, new SetProgress());
  const questions = entries.map((entry) => ({
    entry,
    part: outline.questions[puzzles.indexOf(entry.element as HTMLElement)],
    turn: entry.element.wantsSeed ? turnOf(entry.element, puzzles) : undefined,
  }));
  return {
    outline,
    questions,
    book: new Markbook(
      entries.map((entry) => (entry.key ? fingerprintOf(entry, puzzles) : undefined)),
    ),
  };
}

/** A line by which to know a question. */
export function gistOf({ part, entry, turn }: Asked, t: Translate): string {
  const prompt = part.parts?.find(({ tag }) => tag === 'puzzle-prompt')?.text;
  if (prompt ?? turn !== undefined) return prompt ?? t('r-own-question');
  const words = Object.values(entry.progress?.question.position ?? {})
    .flat()
    .map(String);
  // A board's notation would mean nothing.
  return words.every((word) => /^[\d ]+$/.test(word)) ? listIn(words, t, 'narrow') : '';
}
