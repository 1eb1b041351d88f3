import * as empires from '../subjects/empires/puzzle/generator.js';
import * as lGame from '../subjects/l-game/puzzle/question.js';
import type { Choice } from '../core/choices.js';
import { DIFFICULTIES, isGiven, readSeed, readWord, type Difficulty } from '../core/options.js';
import { freshSeed } from '../core/random.js';
import { formatNumbers } from '../subjects/strength/engine/reading.js';
import * as strength from '../subjects/strength/puzzle/question.js';
import { isPuzzle, type Attributes, type Description } from './description/description.js';

export const KINDS = [
  'l-game-puzzle',
  'l-game-board',
  'empires-puzzle',
  'empires-board',
  'digit-strength-puzzle',
  'digit-strength',
  'p',
  'h2',
] as const;

const partsOf = (choices: readonly Choice[]) =>
  choices.map(({ move }) => ({ attributes: { move }, text: '' }));

/** A generated puzzle, written out in full so that the author can change it and add feedback. */
export function generated(
  { tag, attributes, prompt }: Description,
  difficulty: Difficulty,
  seed = freshSeed(),
): Description {
  const { lang, hints, rules, goal, base, joker, capital, task: name } = attributes;
  const written = (own: Attributes, choices: readonly Choice[] = []) => ({
    tag,
    attributes: { ...own, hints, lang },
    prompt,
    parts: partsOf(choices),
  });
  if (tag === 'l-game-puzzle') {
    const task = lGame.generateTask({ rules }, seed, difficulty);
    return written({ position: task.start.setup.position, rules }, task.choices);
  }
  if (tag === 'empires-puzzle') {
    const task = empires.generateTask({ goal, base, joker, capital }, seed, difficulty);
    const { layout, owners, turn } = task.game;
    const target = task.goal === 'total' ? String(task.target) : undefined;
    return written({ layout, owners, turn, goal, target, base, joker, capital }, task.choices);
  }
  const task = strength.generateTask({ task: name, base }, seed, difficulty);
  return written({ task: name, numbers: formatNumbers(task.numbers, task.base), base });
}

/** True for a puzzle that the widget makes for itself, which has no position to edit. */
export const isRecipe = ({ tag, attributes }: Description): boolean =>
  isPuzzle(tag) && (isGiven(attributes.seed) || isGiven(attributes.difficulty));

/** The puzzle that a recipe makes. Throws if the recipe is wrong. */
export function writtenOut(item: Description): Description {
  const { seed, difficulty } = item.attributes;
  const level = readWord('difficulty', difficulty, DIFFICULTIES, 'medium');
  return generated(item, level, isGiven(seed) ? readSeed(seed) : undefined);
}

/** Something that already works, to begin from. */
export function starterFor(tag: string): Description {
  const blank = { tag, attributes: {} };
  if (tag.endsWith('puzzle')) return generated(blank, 'easy', 'first');
  return tag === 'digit-strength' ? { tag, attributes: { numbers: '129 49' } } : blank;
}
