import {
  isGiven,
  readWord,
  tidy,
  within,
  type Question,
  type WrittenChoice,
} from '../../kit/index.js';
import { problem } from './problems.js';
import { isMarked, multiple, single } from './types/choices.js';
import { number } from './types/number.js';
import { text } from './types/text.js';
import type { Grading, Written } from './types/type.js';

const TYPES = { single, multiple, number, text };

export type TypeName = keyof typeof TYPES;
export const TYPE_NAMES = Object.keys(TYPES) as TypeName[];

export interface QuizOptions extends Omit<Written, 'choices'> {
  readonly type?: unknown;
  readonly name?: unknown;
}

export type Quiz = Grading & Question<{ readonly type: TypeName }>;

/** Choices or a solution tell the type. Words must be asked for, or a slip would lose the score. */
export function readType(options: QuizOptions, choices: readonly WrittenChoice[]): TypeName {
  if (isGiven(options.type)) return readWord('type', options.type, TYPE_NAMES);
  if (choices.length > 0) return choices.filter(isMarked).length > 1 ? 'multiple' : 'single';
  if (isGiven(options.solution)) return 'number';
  throw problem('no-type');
}

/** Throws if the question cannot be asked as it is written. */
export function readQuiz(
  options: QuizOptions,
  prompt: string,
  choices: readonly WrittenChoice[],
): Quiz {
  if (!isGiven(prompt)) throw problem('no-prompt');
  const type = readType(options, choices);
  const given = {
    choices: choices.at(0),
    solution: options.solution,
    tolerance: options.tolerance,
  };
  for (const [name, value] of Object.entries(given)) {
    within(name === 'choices' ? 'puzzle-choice' : name, () => {
      const isTaken = TYPES[type].takes.includes(name as keyof Written);
      if (isGiven(value) && !isTaken) throw problem('not-for-type', { type });
    });
  }
  const grading = TYPES[type].read({ ...options, choices });
  const { name } = options;
  const asked = isGiven(name)
    ? within('name', () => tidy(typeof name === 'number' ? String(name) : name))
    : [prompt, ...choices.map((choice) => choice.text)];
  return { ...grading, position: { type }, identity: [type, asked, grading.identity] };
}
