import { errorsOf } from '../../../core/errors.js';

export const problems = {
  'not-whole': '“{text}” is not a whole number from 0 up',
  'not-exact': '{text} is too large to be exact; pass it as a bigint',
};

export const problem = errorsOf(problems);
