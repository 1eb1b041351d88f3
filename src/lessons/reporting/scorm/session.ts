import type { KeptPuzzle } from '../../../kit/puzzle/keeper.js';
import { passMarkOf } from '../pass-mark.js';
import { timeOfDay, timeSpan, type ScormApi } from './api.js';
import { gradeOf, isBegun, type Grade } from './grade.js';
import { interactionsOf } from './interactions.js';
import { entriesIn, isAnswered, type Lesson } from './lesson.js';
import { Outbox, type Delivery, type Values } from './outbox.js';
import { EXIT, Platform, PROGRESS, SCORE, STATUS, type Launch } from './platform.js';
import { CUT, resume, suspendDataOf } from './suspend-data.js';

/** Why the platform does not have all of the pupil's work. */
export type Trouble =
  | 'no-platform'
  | 'unreached'
  | 'no-credit'
  | 'unsent'
  | 'unreadable'
  | 'too-long'
  | 'words-cut'
  | 'answers-unsent'
  | 'ended';

interface Connection {
  readonly platform: Platform;
  readonly launch: Launch;
  readonly outbox: Outbox;
}

/**
 * One visit to a lesson inside a learning platform. Each report is worked out afresh from the
 * progress, so it also mends whatever an earlier one, or an earlier visit, failed to deliver.
 */
export class ScormSession {
  #lesson: Lesson;
  #findApi: () => ScormApi | undefined;
  #began = performance.now();
  #platform?: Platform;
  /** Nothing is written until all that the platform holds has been read. */
  #connection?: Connection;
  #grade: Grade = { status: '' };
  #delivery: Delivery = 'whole';
  #saveTrouble: 'unreadable' | 'too-long' | 'words-cut' | null = null;
  #answerTimes = new Map<Element, string>();
  #hasEnded = false;

  constructor(lesson: Lesson, findApi: () => ScormApi | undefined) {
    this.#lesson = lesson;
    this.#findApi = findApi;
  }

  /** The gravest trouble, if there is any. */
  get trouble(): Trouble | null {
    if (!this.#platform) return 'no-platform';
    if (!this.#connection) return 'unreached';
    if (!this.#connection.launch.counts) return 'no-credit';
    if (this.#hasEnded) return 'ended';
    if (this.#delivery === 'refused' || this.#delivery === 'uncommitted') return 'unsent';
    return this.#saveTrouble ?? (this.#delivery === 'partial' ? 'answers-unsent' : null);
  }

  /** Whether leaving now would lose answers that another try might deliver. */
  get isWorkAtRisk(): boolean {
    const { trouble } = this;
    const mayMend = trouble === 'unsent' || trouble === 'unreached';
    return mayMend && entriesIn(this.#lesson).some(isAnswered);
  }

  /** Connects if it has yet to, and sends whatever the platform lacks. */
  report(): void {
    if (this.#hasEnded) return;
    const connection = (this.#connection ??= this.#connect());
    if (!connection) return;
    connection.outbox.put(this.#valuesFor(connection.launch));
    this.#send(connection);
  }

  /** Troubles the platform only if the progress has changed. */
  reportChanges(): void {
    const connection = this.#connection;
    if (this.#hasEnded || !connection) return;
    if (connection.outbox.put(this.#valuesFor(connection.launch))) this.#send(connection);
  }

  answered(puzzle: KeptPuzzle): void {
    if (puzzle.progress?.attempts.length === 1)
      this.#answerTimes.set(puzzle, timeOfDay(new Date()));
    this.report();
  }

  /** Lets this visit's progress take the place of a save that could not be read. */
  replaceSave(): void {
    this.#saveTrouble = null;
    this.report();
  }

  finish(): void {
    this.report();
    // There will be no later chance.
    if (this.trouble === 'unsent') this.report();
    // A platform judges the attempt when it finishes, and must not do so by values that it refused.
    if (this.#hasEnded || !this.#connection || this.#delivery === 'refused') return;
    this.#hasEnded = this.#connection.platform.finish();
    if (!this.#hasEnded) this.#delivery = 'uncommitted';
  }

  #connect(): Connection | undefined {
    const api = this.#platform ? undefined : this.#findApi();
    const platform = (this.#platform ??= api && new Platform(api));
    const launch = platform?.open();
    if (!platform || !launch) return undefined;
    const outbox = new Outbox(platform);
    const score = Number.parseFloat(launch.score);
    this.#grade = { status: launch.status, score: Number.isNaN(score) ? undefined : score };
    outbox.assume({ [STATUS]: launch.status, [SCORE]: String(score), [PROGRESS]: launch.progress });
    if (launch.progress) this.#resume(launch.progress, outbox);
    return { platform, launch, outbox };
  }

  #resume(data: string, outbox: Outbox): void {
    try {
      resume(this.#lesson, data);
    } catch (error) {
      this.#saveTrouble = 'unreadable';
      console.error('Boardlets could not resume:', error);
      return;
    }
    // The platform has more of these answers than the save had room for.
    const cut = Object.entries(this.#interactions()).filter(([, value]) => value.endsWith(CUT));
    outbox.assume(Object.fromEntries(cut));
  }

  #valuesFor({ counts, status, masteryScore, takesInteractions }: Launch): Values {
    const always = { [EXIT]: 'suspend' };
    // Moodle counts an attempt that finishes with no status as completed.
    if (!counts) return isBegun(status) ? always : { ...always, [STATUS]: 'browsed' };
    this.#grade = gradeOf(this.#lesson, this.#grade, passMarkOf(masteryScore));
    const { score } = this.#grade;
    return {
      ...always,
      ...this.#progress(),
      ...(takesInteractions && this.#interactions()),
      ...(score !== undefined && {
        'cmi.core.score.min': '0',
        'cmi.core.score.max': '100',
        [SCORE]: String(score),
      }),
      [STATUS]: this.#grade.status,
    };
  }

  #progress(): Values {
    if (this.#saveTrouble === 'unreadable' || !this.#lesson.set.state) return {};
    const fitted = suspendDataOf(this.#lesson);
    this.#saveTrouble = fitted ? (fitted.cutsWords ? 'words-cut' : null) : 'too-long';
    return fitted ? { [PROGRESS]: fitted.data } : {};
  }

  #interactions(): Values {
    return interactionsOf(entriesIn(this.#lesson), this.#answerTimes);
  }

  #send({ outbox, launch }: Connection): void {
    if (launch.counts) {
      outbox.put({ 'cmi.core.session_time': timeSpan(performance.now() - this.#began) });
    }
    this.#delivery = outbox.send();
  }
}
