import { errorsOf } from '../../../core/errors.js';

export const problems = {
  'no-number': 'type a whole number',
  negative: '“{text}” is negative; strength is for whole numbers from 0 up',
  fraction: '“{text}” is a fraction; strength is for whole numbers',
  'ambiguous-number':
    '“{text}” can be read in more than one way; write the digits with nothing between them',
  'bad-digit': '“{text}” is not a digit in base {base}, which uses 0 to {last}',
  'too-many-digits': 'a number can have at most {limit} digits',
  'number-count': 'from {min} to {max} numbers are needed, not {count}',
  'repeated-number': '{text} is there twice',
  'not-offered': '{text} is not among the numbers, or not that many times',
  'use-every-number': 'every number needs a place in the order',
  'first-only': 'the chart uses only the first number',
};

export const problem = errorsOf(problems);
