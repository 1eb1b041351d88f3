import type { ScormApi } from './api.js';

export const STATUS = 'cmi.core.lesson_status';
export const SCORE = 'cmi.core.score.raw';
export const PROGRESS = 'cmi.suspend_data';
export const EXIT = 'cmi.core.exit';

const NO_ERROR = 0;
const GENERAL_ERROR = 101;
const NOT_IMPLEMENTED = 401;
/** What platforms answer when they are asked for an element that they do not have. */
const NO_SUCH_ELEMENT = [201, 202, 203, NOT_IMPLEMENTED];

/** What a platform holds when the lesson is opened. */
export interface Launch {
  readonly status: string;
  readonly score: string;
  readonly progress: string;
  readonly masteryScore: string;
  /** False in a preview or a review, and wherever else the visit earns no credit. */
  readonly counts: boolean;
  readonly takesInteractions: boolean;
}

/** A runtime's calls, checked. Each may fail by its result, by an error code or by throwing. */
export class Platform {
  #api: ScormApi;
  #isInitialized = false;

  constructor(api: ScormApi) {
    this.#api = api;
  }

  /** Begins the session. Null unless all of it could be read, since a gap would pass for a blank. */
  open(): Launch | null {
    this.#isInitialized ||= this.#succeeds((api) => api.LMSInitialize(''));
    const status = this.#read(STATUS);
    // A session that has already begun refuses to begin again, but it can be read.
    this.#isInitialized ||= Boolean(status);
    if (!this.#isInitialized || status === null) return null;
    const [score, progress, credit, mode, masteryScore, interactions] = [
      this.#read(SCORE),
      this.#read(PROGRESS),
      this.#read('cmi.core.credit', ''),
      this.#read('cmi.core.lesson_mode', ''),
      this.#read('cmi.student_data.mastery_score', ''),
      this.#read('cmi.interactions._count', 'none'),
    ];
    if (score === null || progress === null || masteryScore === null) return null;
    if (credit === null || mode === null || interactions === null) return null;
    const counts = credit !== 'no-credit' && mode !== 'review' && mode !== 'browse';
    const takesInteractions = interactions !== 'none';
    return { status, score, progress, masteryScore, counts, takesInteractions };
  }

  write(name: string, value: string): 'taken' | 'refused' | 'unsupported' {
    const { result, error } = this.#call((api) => api.LMSSetValue(name, value));
    if (error === NOT_IMPLEMENTED) return 'unsupported';
    return result === 'true' && error === NO_ERROR ? 'taken' : 'refused';
  }

  commit(): boolean {
    return this.#succeeds((api) => api.LMSCommit(''));
  }

  finish(): boolean {
    return this.#succeeds((api) => api.LMSFinish(''));
  }

  /** Null if it failed. An element that a platform need not have is given a `fallback`. */
  #read(name: string, fallback: string | null = null): string | null {
    const { result, error } = this.#call((api) => api.LMSGetValue(name));
    if (NO_SUCH_ELEMENT.includes(error)) return fallback;
    return error === NO_ERROR && result !== 'false' ? result : null;
  }

  #succeeds(call: (api: ScormApi) => unknown): boolean {
    const { result, error } = this.#call(call);
    return result === 'true' && error === NO_ERROR;
  }

  #call(call: (api: ScormApi) => unknown): { result: string; error: number } {
    try {
      const result = call(this.#api) as string | number | boolean | null | undefined;
      return { result: String(result ?? ''), error: Number(this.#api.LMSGetLastError?.() ?? 0) };
    } catch {
      return { result: 'false', error: GENERAL_ERROR };
    }
  }
}
