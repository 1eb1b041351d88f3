import type { Difficulty } from '../../../../core/options.js';
import type { Random } from '../../../../core/random.js';
import type { Match } from '../../engine/match.js';
import type { Outlook } from '../../engine/outlook.js';
import type { Wording } from '../../table/wording.js';
import type { Capture } from '../generator.js';
import type { EmpiresQuestionOptions } from '../question.js';

/** The rank of a capture that does not meet the goal at all. */
export const FAILS = -1;

/** What a goal's sentences may speak of. */
export interface Facts {
  readonly words: Wording;
  readonly target: number;
  /** A right answer. */
  readonly best: readonly number[];
  /** True if an answer is compared only with the written choices, and not with every capture. */
  readonly hasChoices?: boolean;
}

/** How a puzzle is put to the reader. */
export interface GoalWording {
  ask(facts: Facts): string;
  /** The hints before the last, which names the cards. */
  hints(facts: Facts, bestTotal: string): string[];
  /** The one thing that is wrong with a capture, in words that do not point to a better one. */
  fault(facts: Facts, outlook: Outlook): string;
  /** How a capture stands to the goal, after its arithmetic. */
  explain(facts: Facts, outlook: Outlook, correct: boolean): string[];
}

/** What a capture must achieve. */
export interface Goal extends GoalWording {
  readonly usesTarget?: boolean;
  /** The most takeable cards that `solve` can search without holding up the page. */
  readonly mostTakeable: number;
  /** Throws if the goal cannot be set on this table. */
  check?(match: Match): void;
  /** Takes the place of the usual generators: a right capture and two wrong ones, shuffled. */
  draw?(
    options: EmpiresQuestionOptions,
    goal: Goal,
    difficulty: Difficulty,
    random: Random,
  ): Capture[];
  /** How well a capture meets the goal; higher is better. */
  rank(outlook: Outlook, match: Match, target: number): number;
  /** One capture that meets the goal as well as any can; null if none does. */
  solve(match: Match, takeable: readonly number[], target: number): number[] | null;
}
