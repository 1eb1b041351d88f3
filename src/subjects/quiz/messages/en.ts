import { addMessages } from '../../../kit/index.js';
import { problems } from '../problems.js';

export const en = addMessages('en', {
  ...problems,
  'q-tick-all': 'Tick every right answer.',
  'q-your-number': 'Your answer, as a number',
  'q-your-words': 'Your answer, in your own words. It is not scored.',
  'q-keep': 'Give this answer',
  'q-cannot-check': 'This answer cannot be checked: {cause}.',
  'q-some-wrong': 'At least one of the answers that you ticked is wrong.',
  'q-some-missing':
    'Everything that you ticked is right, but at least one right answer is missing.',
  'q-hint-count': { one: 'Only {count} answer is right.', other: '{count} answers are right.' },
  'q-hint-range': 'The answer is between {low} and {high}.',
  'q-hint-answer': 'The answer is {answer}.',
});

declare global {
  interface BoardletsMessages {
    quiz: typeof en;
  }
}
