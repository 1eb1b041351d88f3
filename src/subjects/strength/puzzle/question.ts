import { gradeChoices, type Choice, type WrittenChoice } from '../../../core/choices.js';
import { within } from '../../../core/errors.js';
import { isGiven, readWord, type Difficulty, type Option } from '../../../core/options.js';
import { generateNumbers, TASKS, type TaskName } from './generator.js';
import {
  diagnoseChoice,
  diagnoseOrder,
  firstInversion,
  type Misconception,
} from './misconceptions.js';
import { strongestFirst, sumOf, totalsOf } from '../engine/ordering.js';
import { problem } from '../engine/reading-problems.js';
import { formatNumbers, parseNumbers } from '../engine/reading.js';
import { readBase, written } from '../engine/strength.js';

export interface StrengthTaskOptions {
  task?: Option<TaskName>;
  numbers?: unknown;
  base?: Option<number>;
}

const MOST_NUMBERS = 12;

/** One digit strength question, and how an answer to it is judged. An answer is a list of numbers. */
export class StrengthTask {
  readonly name: TaskName;
  readonly base: number;
  readonly numbers: readonly bigint[];
  readonly choices: readonly Choice[];
  /** A right answer. */
  readonly solution: readonly bigint[];

  constructor(options: StrengthTaskOptions, authored: readonly WrittenChoice[]) {
    const name = (this.name = readWord('task', options.task, TASKS));
    const base = (this.base = readBase(options.base));
    const fromChoices = name === 'stronger' && !isGiven(options.numbers);
    const text = fromChoices ? authored.map(({ move }) => move) : (options.numbers ?? '');
    const numbers = (this.numbers = within('numbers', () => this.#readNumbers(text)));
    const offered = name === 'stronger' ? numbers.map((n) => ({ move: written(n, base) })) : [];
    const ranking = strongestFirst(
      name === 'build' ? [...totalsOf(numbers).keys()] : numbers,
      base,
    );
    this.choices = gradeChoices(authored.length > 0 ? authored : offered, (move) => {
      const answer = this.read(move);
      const rank =
        name === 'order' ? Number(this.isRight(answer)) : -ranking.indexOf(sumOf(answer));
      return { move: formatNumbers(answer, base), rank };
    });
    const right = this.choices.find(({ correct }) => correct);
    this.solution = right ? this.read(right.move) : this.#solve();
  }

  get identity(): unknown {
    return [this.name, this.base, formatNumbers(this.numbers, this.base)];
  }

  read(move: string): bigint[] {
    const answer = parseNumbers(move, this.base, 1, this.name === 'stronger' ? 1 : MOST_NUMBERS);
    const unused = [...this.numbers];
    for (const number of answer) {
      if (!unused.includes(number))
        throw problem('not-offered', { text: written(number, this.base) });
      unused.splice(unused.indexOf(number), 1);
    }
    if (this.name === 'order' && unused.length > 0) throw problem('use-every-number');
    if (this.name === 'build')
      answer.sort((a, b) => this.numbers.indexOf(a) - this.numbers.indexOf(b));
    return answer;
  }

  check(move: string): string {
    return formatNumbers(this.read(move), this.base);
  }

  isRight(answer: readonly bigint[]): boolean {
    return this.name === 'order'
      ? !firstInversion(answer, this.base)
      : sumOf(answer) === sumOf(this.solution);
  }

  /** The misconceptions that would lead to a wrong answer. */
  diagnose(answer: readonly bigint[]): Misconception[] {
    if (this.isRight(answer)) return [];
    if (this.name === 'order') return diagnoseOrder(answer, this.base);
    if (answer.length === this.numbers.length) return ['larger'];
    const totals = this.totalsOnOffer();
    // An author may overrule the strongest, and then no misconception led to it.
    if (strongestFirst(totals, this.base)[0] === sumOf(answer)) return [];
    return diagnoseChoice(sumOf(answer), totals, this.base);
  }

  /** What the reader's possible answers come to. Choices are weighed only against each other. */
  totalsOnOffer(): bigint[] {
    if (this.choices.length === 0) return [...totalsOf(this.numbers).keys()];
    return this.choices.map(({ move }) => sumOf(this.read(move)));
  }

  #readNumbers(text: unknown): bigint[] {
    const numbers = parseNumbers(text, this.base, 2, MOST_NUMBERS);
    const repeated = numbers.find((number, index) => numbers.indexOf(number) !== index);
    if (repeated === undefined || this.name === 'build') return numbers;
    throw problem('repeated-number', { text: written(repeated, this.base) });
  }

  #solve(): bigint[] {
    const { name, numbers, base } = this;
    if (name !== 'build')
      return strongestFirst(numbers, base).slice(0, name === 'order' ? undefined : 1);
    const totals = totalsOf(numbers);
    return totals.get(strongestFirst([...totals.keys()], base)[0]) ?? [];
  }
}

export function generateTask(
  options: StrengthTaskOptions,
  seed: string,
  difficulty: Difficulty,
): StrengthTask {
  const base = readBase(options.base);
  const numbers = generateNumbers(readWord('task', options.task, TASKS), seed, difficulty, base);
  return new StrengthTask({ ...options, numbers: formatNumbers(numbers, base) }, []);
}
