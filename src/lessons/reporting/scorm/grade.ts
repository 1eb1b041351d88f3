import { passMarkOf, percentageOf } from '../pass-mark.js';
import { entriesIn, isAnswered, type Lesson } from './lesson.js';

export interface Grade {
  readonly status: string;
  /** A percentage. A pupil who has answered nothing has none, and so is not graded as zero. */
  readonly score?: number;
}

/** Worst first. Any other status means that the lesson has not been begun. */
const STATUSES = ['incomplete', 'failed', 'completed', 'passed'];

export const isBegun = (status: string): boolean => STATUSES.includes(status);

const better = (a: string, b: string) => (STATUSES.indexOf(a) > STATUSES.indexOf(b) ? a : b);

/** The grade that the progress has earned. It never falls below the one `before`. */
export function gradeOf(lesson: Lesson, before: Grade, masteryScore?: number): Grade {
  const { state, passMark } = lesson.set;
  if (!state) return before;
  const isScored = state.maxScore > 0 && entriesIn(lesson).some(isAnswered);
  const score = isScored ? Math.max(before.score ?? 0, percentageOf(state)) : before.score;
  const isFinished = state.count > 0 && state.solved === state.count;
  if (!isFinished && STATUSES.indexOf(before.status) <= 0) {
    // A platform judges any score against its mastery score when the pupil leaves, and would fail
    // one who had only stopped halfway.
    const wouldFail = before.score === undefined && (score ?? 0) < (masteryScore ?? 0);
    return { status: 'incomplete', score: wouldFail ? undefined : score };
  }
  const mark = masteryScore ?? passMarkOf(passMark);
  if (mark === undefined || score === undefined) {
    return { status: isFinished ? better(before.status, 'completed') : before.status, score };
  }
  return { status: better(before.status, score >= mark ? 'passed' : 'failed'), score };
}
