// A set's save, on its way to and from `cmi.suspend_data`.
import {
  BLANK,
  isSameAnswer,
  type AttemptRecord,
  type ProgressRecord,
} from '../../../kit/puzzle/progress.js';
import type { Entry } from '../../set/entries.js';
import { hasRightAnswer, mergeRecords } from '../../../kit/keeping/merge.js';
import { readSave, writeSave, type SetSave } from '../../../kit/keeping/save.js';
import { firstOf } from '../responses.js';
import { entriesIn, type Lesson } from './lesson.js';

/** One short of SCORM's, for the space that the outbox may add. */
const LIMIT = 4095;
/** The lengths to which written answers are cut, in turn, until the save fits. */
const ROOM_FOR_WORDS = [1000, 500, 200, 50, 0];
export const CUT = '…';

/** Platforms differ in how they count and store other characters. JSON can spell them in ASCII. */
const inAscii = (json: string) =>
  json.replace(/[^ -~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);

const keysOfWritten = (entries: readonly Entry[]) =>
  new Set(
    entries
      .filter(({ progress }) => progress?.question.answerType === 'text')
      .map(({ key }) => key),
  );

const withRecords = (
  save: SetSave,
  change: (record: ProgressRecord, key: string) => ProgressRecord,
): SetSave => ({
  ...save,
  records: new Map([...save.records].map(([key, record]) => [key, change(record, key)])),
});

const withAnswers = (
  record: ProgressRecord,
  answerOf: (attempt: AttemptRecord) => readonly string[],
): ProgressRecord => ({
  ...record,
  attempts: record.attempts.map((attempt) => ({ ...attempt, answer: answerOf(attempt) })),
});

/** Ever shorter saves with the same score, and whether each has cut the pupil's own words. */
function* shorterSaves(lesson: Lesson, whole: SetSave): Generator<[SetSave, boolean]> {
  const entries = entriesIn(lesson);
  const keys = new Set(entries.map(({ key }) => key));
  const written = keysOfWritten(entries);
  // A puzzle whose script has not loaded has no key, and may yet claim any record.
  const records = new Map(
    [...whole.records].filter(([key]) => keys.has(key) || keys.has(undefined)),
  );
  const save = { ...whole, records };
  yield [save, false];
  const keeping = (isKept: (attempt: AttemptRecord, key: string) => boolean) =>
    withRecords(save, (record, key) =>
      withAnswers(record, (attempt) => (isKept(attempt, key) ? attempt.answer : [])),
    );
  yield [keeping(({ correct }) => correct), false];
  const onlyWords = keeping((_, key) => written.has(key));
  yield [onlyWords, false];
  for (const room of ROOM_FOR_WORDS) {
    const cut = (words: string) => (words.length > room ? firstOf(words, room) + CUT : words);
    const brief = withRecords(onlyWords, (record) => ({
      ...withAnswers(record, ({ answer }) => (room > 0 ? answer.map(cut) : [])),
      draft: room > 0 ? record.draft && cut(record.draft) : undefined,
    }));
    yield [brief, true];
  }
}

/** As much of the save as fits; null if not even the scores do. */
export function suspendDataOf(lesson: Lesson): { data: string; cutsWords: boolean } | null {
  const text = lesson.set.save();
  const whole = inAscii(text);
  if (whole.length <= LIMIT) return { data: whole, cutsWords: false };
  for (const [save, cutsWords] of shorterSaves(lesson, readSave(text))) {
    const data = inAscii(writeSave(save));
    if (data.length <= LIMIT) return { data, cutsWords };
  }
  return null;
}

/** Carries on from the earlier record, as if the pupil had had it before them. */
function joined(earlier: ProgressRecord, later: ProgressRecord): ProgressRecord {
  if (hasRightAnswer(earlier)) return earlier;
  const added = later.attempts.filter(
    (attempt) => !earlier.attempts.some((other) => isSameAnswer(attempt, other)),
  );
  const hints = Math.max(earlier.hints, later.hints);
  return { ...later, hints, attempts: [...earlier.attempts, ...added] };
}

/**
 * Takes up the platform's progress, and keeps whatever was done while it could not be read. Throws
 * if it is damaged or from a newer version.
 */
export function resume(lesson: Lesson, data: string): void {
  const [stored, visit] = [readSave(data), readSave(lesson.set.save())];
  const written = keysOfWritten(entriesIn(lesson));
  const records = new Map(stored.records);
  for (const [key, later] of visit.records) {
    const earlier = records.get(key) ?? BLANK;
    records.set(
      key,
      written.has(key) ? mergeRecords(BLANK, later, earlier) : joined(earlier, later),
    );
  }
  // The platform's seed made the puzzles that it has work on.
  const { seed = visit.seed } = stored.records.size > 0 ? stored : visit;
  const hasWorked = visit.records.size > 0;
  lesson.set.load(hasWorked ? writeSave({ ...stored, at: visit.at, seed, records }) : data);
}
