import type { PuzzleSet } from '../set/puzzle-set.js';
import type { AnswerDetail } from '../../kit/events.js';
import { timeOfDay, timeSpan, type ScormApi } from './scorm-api.js';

const SUSPEND_LIMIT = 4096;
const RESPONSE_LIMIT = 255;

/** The set's save, without the text of wrong answers if it would not fit otherwise. */
function suspendData(set: PuzzleSet): string | null {
  const whole = set.save();
  if (whole.length <= SUSPEND_LIMIT) return whole;
  const brief = JSON.stringify(JSON.parse(whole), (_, value: unknown) =>
    Array.isArray(value) ? value.slice(0, 3) : value,
  );
  return brief.length <= SUSPEND_LIMIT ? brief : null;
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

  answered(number: number, { correct, move, choice }: AnswerDetail): void {
    if (!this.#isOpen) return;
    const entry = `cmi.interactions.${Number(this.#api.LMSGetValue('cmi.interactions._count')) || 0}`;
    this.#write(`${entry}.id`, `puzzle-${number}`);
    this.#write(`${entry}.type`, choice ? 'choice' : 'fill-in');
    this.#write(
      `${entry}.student_response`,
      choice?.toLowerCase() ?? move.slice(0, RESPONSE_LIMIT),
    );
    this.#write(`${entry}.result`, correct ? 'correct' : 'wrong');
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
    this.#bestScore = Math.max(this.#bestScore, Math.round((100 * score) / Math.max(1, maxScore)));
    this.#write('cmi.core.score.min', '0');
    this.#write('cmi.core.score.max', '100');
    this.#write('cmi.core.score.raw', String(this.#bestScore));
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
