import type { Choice, WrittenChoice } from '../../core/choices.js';
import { within } from '../../core/errors.js';
import { DIFFICULTIES, isGiven, readSeed, readWord, type Difficulty } from '../../core/options.js';
import { problem } from '../../core/problems.js';
import { freshSeed } from '../../core/random.js';
import { latinise, tidy } from '../../core/text.js';

/** A puzzle, ready to be asked. With no choices, the reader answers freely. */
export interface Task {
  readonly choices: readonly Choice[];
  /** Plain data that differs between puzzles. Stored progress depends on it, so its form is frozen. */
  readonly identity: unknown;
  /** The canonical form of an answer. Throws if it is not a legal one. */
  check(move: string): string;
}

/** What a puzzle is made from: a recipe to generate it, or else the author's choices. */
export interface TaskSource {
  readonly recipe: { seed: string; difficulty: Difficulty } | null;
  readonly choices: readonly WrittenChoice[];
}

/** `written` names anything that the author gave and that generating would replace. */
export function readRecipe(
  { seed, difficulty }: { seed: unknown; difficulty: unknown },
  written: string | null,
): TaskSource['recipe'] {
  if (!isGiven(seed) && !isGiven(difficulty)) return null;
  within(isGiven(seed) ? 'seed' : 'difficulty', () => {
    if (written) throw problem('conflict', { other: written });
  });
  return {
    seed: isGiven(seed) ? readSeed(seed) : freshSeed(),
    difficulty: readWord('difficulty', difficulty, DIFFICULTIES, 'medium'),
  };
}

export function findChoice(task: Task, labelOrMove: string): Choice {
  const { choices } = task;
  const label = latinise(tidy(labelOrMove)).toUpperCase();
  const labelled = choices.find((choice) => choice.label === label);
  if (labelled) return labelled;
  const move = /^[A-Z]?$/.test(label) ? label : task.check(labelOrMove);
  const found = choices.find((choice) => choice.move === move);
  if (found) return found;
  const allowed = choices.map((choice) => choice.label).join(', ');
  throw problem('unknown-value', { text: labelOrMove, allowed });
}
