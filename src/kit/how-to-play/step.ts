import type { Setup } from '../../core/game.js';
import type { Translate } from '../language/translator.js';

export type Attributes = Readonly<Record<string, string>>;

export interface Verdict {
  readonly isRight: boolean;
  readonly words: string;
  /** Live options that show the reason on the board. */
  readonly shown?: Attributes;
}

/** One move for the reader to make. */
export interface Step<State> {
  readonly title: string;
  readonly task: string;
  /** What the board points out, for a reader who cannot see it. */
  readonly unseen?: string;
  /** The practice board's options. */
  readonly board: Attributes;
  /** Judges a move by the practice board's `state` after it. */
  judge(state: State): Verdict;
}

/** A game's steps, under the rules of the reader's own game. */
export type Steps<State> = (setup: Setup, t: Translate) => readonly Step<State>[];
