// What passes between a puzzle and whatever keeps its progress: a set, or a keeper of its own.
// The two may come from different scripts.
import type { ReactiveElement } from 'lit';
import type { BoardletsError } from '../../core/errors.js';
import type { Difficulty } from '../../core/options.js';
import type { Extras } from '../extras.js';
import type { SetProgress } from '../keeping/set-progress.js';
import type { Localizer } from '../language/localizer.js';
import type { Translate } from '../language/translator.js';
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

type Options = Readonly<Record<string, unknown>>;

/** What `persist` or `daily` gives a puzzle. */
export interface LoneKeeper extends Keeper {
  readonly daily?: Daily;
  /** Why nothing is being stored, if so. */
  readonly trouble: BoardletsError | null;
  /** Follows the options, and gives what else the question depends on. Throws if they are wrong. */
  setup(options: Options, isDaily: boolean): unknown;
  render(content: unknown): unknown;
}

export type LonePuzzle = KeptPuzzle &
  ReactiveElement & {
    readonly localizer: Localizer;
    need<Name extends keyof Extras>(name: Name, place?: string): NonNullable<Extras[Name]>;
    reconsider(): void;
  };

export type StartKeeper = (puzzle: LonePuzzle) => LoneKeeper;

/** A puzzle's generator. One that takes a `source` draws its positions from that. */
export type Generate<Q> = (seed: string, difficulty: Difficulty, source?: unknown) => Q;

export interface Daily {
  /** The reader's date, such as `2027-01-31`. */
  readonly date: string;
  storageKey(options: Options): string;
  draw<Q extends Question>(generate: Generate<Q>): Q;
  render(content: unknown, kept?: SetProgress): unknown;
}

export type StartDaily = (puzzle: LonePuzzle) => Daily;

/** A puzzle has none of these members until its script has loaded. */
export interface KeptPuzzle extends Element {
  /** Null while the puzzle's options are wrong. */
  readonly progressKey?: string | null;
  readonly progress?: Progress | null;
  /** The progress that a record from the set stands for. Without one, the puzzle's own record counts. */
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
  readonly keeper?: LoneKeeper;
}

const keeperOf = (puzzle: KeptPuzzle) =>
  (widgetAround(puzzle, 'set') ?? puzzle.keeper) as Partial<Keeper> | undefined;

/** The record that a puzzle's keeper holds for it, if any. */
export const askKeeper = (puzzle: KeptPuzzle): ProgressRecord | undefined =>
  keeperOf(puzzle)?.recordOf?.(puzzle);

/** A seed that lasts as long as the progress does, so that a reload brings back the same puzzle. */
export const askSeed = (puzzle: KeptPuzzle): string | undefined =>
  keeperOf(puzzle)?.seedFor?.(puzzle);

/** Only a keeper brings back earlier work, so the puzzle need not know how. */
export const askToResume = (puzzle: KeptPuzzle, progress: Progress): Resumed =>
  keeperOf(puzzle)?.resumed?.(progress) ?? [null];

/** True if a keeper has taken the record. */
export const tellKeeper = (puzzle: KeptPuzzle, detail: ProgressRecord | null): boolean =>
  keeperOf(puzzle) !== undefined &&
  !puzzle.dispatchEvent(
    new CustomEvent(PROGRESS_EVENT, { detail, bubbles: true, cancelable: true }),
  );
