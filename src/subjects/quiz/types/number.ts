import { isGiven, numberIn, within } from '../../../kit/index.js';
import { readNumber } from '../number.js';
import { problem } from '../problems.js';
import type { QuizType } from './type.js';

/** From zero to the next power of ten: a first hint that does not give the answer away. */
function rangeAround(value: number) {
  const digits = value === 0 ? 1 : Math.floor(Math.log10(Math.abs(value))) + 1;
  const bound = digits < 0 ? `0.${'0'.repeat(-digits - 1)}1` : `1${'0'.repeat(digits)}`;
  return [value > 0 ? 0 : `-${bound}`, value < 0 ? 0 : bound];
}

/** The reader types a number, which is right within `tolerance` of the `solution`. */
export const number: QuizType = {
  takes: ['solution', 'tolerance'],
  read(written) {
    const solution = within('solution', () => {
      if (!isGiven(written.solution)) throw problem('needs-solution');
      return readNumber(written.solution);
    });
    const tolerance = within('tolerance', () => {
      const { value } = readNumber(isGiven(written.tolerance) ? written.tolerance : 0);
      if (value < 0) throw problem('negative-tolerance');
      return value;
    });
    // Decimals are not exact in binary: 0.4 - 0.3 is a hair more than 0.1.
    const slack = 2 * Number.EPSILON * (Math.abs(solution.value) + tolerance);
    return {
      answerType: 'number',
      choices: [],
      identity: [solution.text, tolerance],
      solution: solution.text,
      check: (move) => readNumber(move).text,
      judge: ([move]) => Math.abs(readNumber(move).value - solution.value) <= tolerance + slack,
      hints(t) {
        const [low, high, answer] = [...rangeAround(solution.value), solution.text].map((each) =>
          numberIn(each, t),
        );
        return [t('q-hint-range', { low, high }), t('q-hint-answer', { answer })];
      },
    };
  },
};
