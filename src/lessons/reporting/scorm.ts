import type { PuzzleSet } from '../set/puzzle-set.js';
import type { AnswerDetail } from '../../kit/events.js';
import type { KeptPuzzle } from '../../kit/puzzle/keeper.js';
import { readSave, writeSave } from '../set/save.js';
import { stepsOf } from '../set/steps.js';
import { timeOfDay, timeSpan, type ScormApi } from './scorm-api.js';

const SUSPEND_LIMIT = 4096;
const RESPONSE_LIMIT = 255;

/** Platforms differ in how they count and store other characters. JSON can spell them in ASCII. */
const inAscii = (json: string) =>
  json.replace(/[^ -~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** The lengths to which written answers are cut, in turn, until the save fits. */
const ROOM_FOR_WORDS = [Infinity, 1000, 500, 200, 50, 0];

/** The set's save. If it would not fit, wrong answers are only counted, and then words are cut. */
function suspendData(set: PuzzleSet): string | undefined {
  const whole = set.save();
  const { at, records } = readSave(whole);
  const shortened = (room: number) => {
    const cut = (words: string) => (words.length > room ? `${words.slice(0, room)}…` : words);
    const brief = [...records].map(([key, { hints, attempts, draft }]) => {
      const counted = attempts.map(({ correct, answer, hints: taken }) =>
        correct && room > 0
          ? { correct, hints: taken, answer: answer.map(cut) }
          : { correct, hints: 0, answer: [] },
      );
      return [
        key,
        { hints, attempts: counted, draft: room > 0 ? draft && cut(draft) : undefined },
      ] as const;
    });
    return writeSave({ at, records: new Map(brief) });
  };
  return [whole, ...ROOM_FOR_WORDS.map(shortened)]
    .map(inAscii)
    .find(({ length }) => length <= SUSPEND_LIMIT);
}

function interactionOf(puzzle: KeptPuzzle, { correct, move, choice }: AnswerDetail) {
  const answerType = puzzle.progress?.question.answerType;
  const result = answerType === 'text' ? 'neutral' : correct ? 'correct' : 'wrong';
  const labels = answerType === 'several' ? move.replaceAll(' ', ',') : choice;
  if (labels) return { type: 'choice', student_response: labels.toLowerCase(), result };
  const type = answerType === 'number' && Number.isFinite(Number(move)) ? 'numeric' : 'fill-in';
  return { type, student_response: move.replace(/\s+/g, ' ').slice(0, RESPONSE_LIMIT), result };
}

/** One visit to a set inside a learning platform: it resumes, reports and finishes. */
export class ScormSession {
  #set: PuzzleSet;
  #api: ScormApi;
  #began = performance.now();
  #isOpen: boolean;
  #isCompleted = false;
  #bestScore = 0;
  /** False if the platform holds progress that we could not read, and so must not replace. */
  #maySuspend = true;

  constructor(set: PuzzleSet, api: ScormApi) {
    this.#set = set;
    this.#api = api;
    // Some platforms answer with a boolean.
    const answer: unknown = api.LMSInitialize('');
    this.#isOpen = String(answer) === 'true';
    if (!this.#isOpen) return;
    const status = api.LMSGetValue('cmi.core.lesson_status');
    this.#isCompleted = status === 'completed' || status === 'passed';
    this.#bestScore = Number(api.LMSGetValue('cmi.core.score.raw')) || 0;
    this.#resume(api.LMSGetValue('cmi.suspend_data'));
    // Without this, Moodle counts an untouched attempt as completed.
    if (status === 'not attempted' || status === '')
      this.#write('cmi.core.lesson_status', 'incomplete');
    this.#write('cmi.core.exit', 'suspend');
    api.LMSCommit('');
  }

  answered(puzzle: KeptPuzzle, answer: AnswerDetail): void {
    if (!this.#isOpen) return;
    const number =
      stepsOf(this.#set)
        .flatMap(({ puzzles }) => puzzles)
        .indexOf(puzzle) + 1;
    const entry = `cmi.interactions.${Number(this.#api.LMSGetValue('cmi.interactions._count')) || 0}`;
    this.#write(`${entry}.id`, `puzzle-${number}`);
    for (const [name, value] of Object.entries(interactionOf(puzzle, answer))) {
      this.#write(`${entry}.${name}`, value);
    }
    this.#write(`${entry}.time`, timeOfDay(new Date()));
    // Only an answer writes a score, so that a look at the lesson is not graded as zero.
    this.#grade();
    this.commit();
  }

  commit(): void {
    if (!this.#isOpen || !this.#set.state) return;
    const data = this.#maySuspend && suspendData(this.#set);
    if (data) this.#write('cmi.suspend_data', data);
    this.#write('cmi.core.session_time', timeSpan(performance.now() - this.#began));
    this.#api.LMSCommit('');
  }

  finish(): void {
    if (!this.#isOpen) return;
    this.commit();
    this.#isOpen = false;
    this.#api.LMSFinish('');
  }

  /** Starting again never lowers the score or the status. */
  #grade(): void {
    const { state } = this.#set;
    if (!state) return;
    const { score, maxScore, solved, count } = state;
    // A lesson of written answers alone has nothing to score.
    if (maxScore > 0) {
      this.#bestScore = Math.max(this.#bestScore, Math.round((100 * score) / maxScore));
      this.#write('cmi.core.score.min', '0');
      this.#write('cmi.core.score.max', '100');
      this.#write('cmi.core.score.raw', String(this.#bestScore));
    }
    if (solved === count && !this.#isCompleted) this.#write('cmi.core.lesson_status', 'completed');
    this.#isCompleted ||= solved === count;
  }

  #resume(data: string): void {
    try {
      if (data) this.#set.load(data);
    } catch (error) {
      this.#maySuspend = false;
      console.error('Boardlets could not resume:', error);
    }
  }

  #write(name: string, value: string): void {
    this.#api.LMSSetValue(name, value);
  }
}
