// What passes between a puzzle and the set that keeps its progress. The two may come from different scripts.
import type { Translate } from '../language/localizer.js';
import { widgetAround } from '../tags.js';
import type { Answer, Progress, ProgressRecord } from './progress.js';
import type { Question } from './question.js';

/**
 * A puzzle sends this up with its new record, and the set cancels it to say that it has kept that.
 * With no record, it says that the puzzle now asks something else.
 */
export const PROGRESS_EVENT = 'boardlets-progress';

export type ProgressEvent = CustomEvent<ProgressRecord | null>;

/** The verdict to show, or else the moves of an attempt that is still going on. */
export type Resumed = [verdict: Answer | null, moves?: readonly string[]];

interface Keeper {
  resumed(progress: Progress): Resumed;
  recordOf(puzzle: KeptPuzzle): ProgressRecord | undefined;
  seedFor(puzzle: KeptPuzzle): string | undefined;
}

/** A puzzle has none of these members until its script has loaded. */
export interface KeptPuzzle extends Element {
  /** Null while the puzzle's options are wrong. */
  readonly progressKey?: string | null;
  readonly progress?: Progress | null;
  /** What a record from the set would mean. Without one, any that the puzzle has brought counts. */
  progressWith?(record?: ProgressRecord): Progress | null;
  /** Redraws if this is not the record on show. */
  follow?(record?: ProgressRecord): void;
  /** Clears the board, and shows what the record now says. */
  resume?(): void;
  /** Shows an earlier answer again, or with none the start. */
  review?(answer: Answer | null): void;
  /** A move in words, where its notation would not do. */
  describeAnswer?(move: string, question: Question, t: Translate): string;
  /** Names the generator of a puzzle that has no seed of its own, and so takes one from its set. */
  readonly wantsSeed?: string | false;
  /** Says that the set's seed has changed. */
  reseed?(): void;
}

const setAround = (puzzle: Element) => widgetAround(puzzle, 'set') as Partial<Keeper> | null;

/** The record that the set around a puzzle holds for it, if any. */
export const askSet = (puzzle: KeptPuzzle): ProgressRecord | undefined =>
  setAround(puzzle)?.recordOf?.(puzzle);

/** A seed that lasts as long as the progress does, so that a reload brings back the same puzzle. */
export const askSeed = (puzzle: KeptPuzzle): string | undefined =>
  setAround(puzzle)?.seedFor?.(puzzle);

/** Only a set brings back earlier work, so a lone puzzle need not know how. */
export const askToResume = (puzzle: KeptPuzzle, progress: Progress): Resumed =>
  setAround(puzzle)?.resumed?.(progress) ?? [null];

/** True if a set has taken the record. */
export const tellSet = (puzzle: KeptPuzzle, detail: ProgressRecord | null): boolean =>
  setAround(puzzle) !== null &&
  !puzzle.dispatchEvent(
    new CustomEvent(PROGRESS_EVENT, { detail, bubbles: true, cancelable: true }),
  );
