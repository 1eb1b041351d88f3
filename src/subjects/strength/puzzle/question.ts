import { gradeChoices, type Choice, type WrittenChoice } from '../../../core/choices.js';
import { within } from '../../../core/errors.js';
import { isGiven, readWord, type Difficulty, type Option } from '../../../core/options.js';
import { listIn, setApart } from '../../../kit/language/intl.js';
import type { Translate } from '../../../kit/language/translator.js';
import type { Question } from '../../../kit/puzzle/question.js';
import { sumOf, totalsOf } from '../engine/ordering.js';
import { problem } from '../engine/reading-problems.js';
import { formatNumbers, MOST_NUMBERS, parseNumbers } from '../engine/reading.js';
import { readBase, written } from '../engine/strength.js';
import { generateNumbers } from './generator.js';
import type { Goal, Numbers } from './goals/goal.js';
import { GOAL_NAMES, GOALS, type GoalName } from './goals/index.js';
import type { Misconception } from './misconceptions.js';

export interface StrengthQuestionOptions {
  task?: Option<GoalName>;
  numbers?: unknown;
  base?: Option<number>;
}

/** One digit strength question, and how an answer to it is judged. An answer is a list of numbers. */
export class StrengthQuestion implements Question {
  readonly goal: Goal;
  readonly base: number;
  readonly numbers: Numbers;
  readonly choices: readonly Choice[];
  readonly position: { readonly numbers: readonly string[] };
  readonly identity: unknown;
  /** A right answer. */
  readonly best: Numbers;
  #rank: (answer: Numbers) => number;

  constructor(options: StrengthQuestionOptions, authored: readonly WrittenChoice[]) {
    const name = readWord('task', options.task, GOAL_NAMES);
    const goal = (this.goal = GOALS[name]);
    const base = (this.base = readBase(options.base));
    const fromChoices = goal.picks === 'one' && !isGiven(options.numbers);
    const text = fromChoices ? authored.map(({ move }) => move) : (options.numbers ?? '');
    const numbers = (this.numbers = within('numbers', () => this.#readNumbers(text)));
    const faces = numbers.map((number) => written(number, base));
    this.position = { numbers: Object.freeze(faces) };
    this.identity = [name, base, faces.join(' ')];
    this.#rank = goal.ranker(numbers, base);
    const offered = goal.picks === 'one' ? faces.map((move) => ({ move })) : [];
    this.choices = gradeChoices(authored.length > 0 ? authored : offered, (move) => ({
      move: this.check(move),
      rank: this.#rank(this.read(move)),
    }));
    const right = this.choices.find(({ correct }) => correct);
    this.best = right ? this.read(right.move) : goal.solve(numbers, base);
  }

  get solution(): string {
    return formatNumbers(this.best, this.base);
  }

  read(move: string): Numbers {
    const { goal, base, numbers } = this;
    const answer = parseNumbers(move, base, 1, goal.picks === 'one' ? 1 : MOST_NUMBERS);
    const unused = [...numbers];
    for (const number of answer) {
      if (!unused.includes(number)) throw problem('not-offered', { text: written(number, base) });
      unused.splice(unused.indexOf(number), 1);
    }
    return goal.settle?.(answer, numbers) ?? answer;
  }

  /** An answer as a reader would write it. */
  list(answer: Numbers, t: Translate): string {
    const numbers = answer.map((number) => written(number, this.base));
    return this.goal.picks === 'some'
      ? setApart(numbers.join(' + '), t)
      : listIn(numbers, t, 'narrow');
  }

  /** The same, with the total of a sum. */
  withTotal(answer: Numbers, t: Translate): string {
    if (this.goal.picks !== 'some' || answer.length < 2) return this.list(answer, t);
    return setApart(`${this.list(answer, t)} = ${written(sumOf(answer), this.base)}`, t);
  }

  check(move: string): string {
    return formatNumbers(this.read(move), this.base);
  }

  judge(moves: readonly string[]): boolean {
    return this.#rank(this.read(moves[moves.length - 1])) === this.#rank(this.best);
  }

  /** The misconceptions that would lead to a wrong answer. */
  diagnose(answer: Numbers): Misconception[] {
    return this.goal.diagnose(answer, this);
  }

  /** The same for an answer as it was marked. None is at fault where the author overrules strength. */
  misconceptionsIn(move: string, correct: boolean): Misconception[] {
    const answer = this.read(move);
    return correct || this.isOverruled(answer, correct) ? [] : this.diagnose(answer);
  }

  /** True if the author has marked this answer otherwise than strength would. */
  isOverruled(answer: Numbers, correct: boolean): boolean {
    const ranks = this.choices.map(({ move }) => this.#rank(this.read(move)));
    return ranks.length > 0 && correct !== (this.#rank(answer) === Math.max(...ranks));
  }

  /** What the reader's possible answers come to. Choices are weighed only against each other. */
  totalsOnOffer(): bigint[] {
    if (this.choices.length === 0) return [...totalsOf(this.numbers).keys()];
    return this.choices.map(({ move }) => sumOf(this.read(move)));
  }

  #readNumbers(text: unknown): bigint[] {
    const numbers = parseNumbers(text, this.base, 2, MOST_NUMBERS);
    const repeated = numbers.find((number, index) => numbers.indexOf(number) !== index);
    if (repeated === undefined || this.goal.picks === 'some') return numbers;
    throw problem('repeated-number', { text: written(repeated, this.base) });
  }
}

export function generateQuestion(
  options: StrengthQuestionOptions,
  seed: string,
  difficulty: Difficulty,
  edition = 1,
): StrengthQuestion {
  const base = readBase(options.base);
  const name = readWord('task', options.task, GOAL_NAMES);
  const numbers = generateNumbers(name, seed, difficulty, base, edition);
  return new StrengthQuestion({ ...options, numbers: formatNumbers(numbers, base) }, []);
}
