import { addMessages } from '../../../kit/language/registry.js';

export const en = addMessages('en', {
  'kind-digit-strength-puzzle': 'Digit strength question',
  'about-digit-strength-puzzle': 'Compare numbers, order them or build a total.',
  'kind-digit-strength-puzzle-daily': 'Daily digit strength question',
  'about-digit-strength-puzzle-daily': 'A minute’s practice, with a streak to keep.',
  'kind-digit-strength': 'Digit strength explorer',
  'about-digit-strength': 'Pupils change digits and see which number wins.',
  's-field-stronger': 'Number',
  's-field-order': 'The numbers, in the order of this choice',
  's-field-build': 'The numbers that this choice adds up',
  's-is-best': 'The right answer, which your choices lack',
  's-tempts-larger': 'For a pupil who takes the larger for the stronger',
  's-tempts-reversed': 'For a pupil who turns each number round',
  's-tempts-missing-digit': 'For a pupil who stops when a number runs out of digits',
  's-tempts-trailing-zeros': 'For a pupil who skips a last 0',
  's-tempts-nearly': 'Nearly right',
  's-numbers': 'Numbers, with spaces between',
  'option-digit-strength-puzzle-position': 'The numbers',
  'option-digit-strength-position': 'The numbers',
  'option-numbers': 'Numbers',
  'option-task': 'Task',
  'value-stronger': 'Which is stronger',
  'value-order': 'Put in order',
  'value-build': 'Build a total',
  'value-compare': 'Compare',
  'value-line': 'Two lines',
  'value-chart': 'Hundred chart',
});

declare global {
  interface BoardletsMessages {
    strengthEditor: typeof en;
  }
}
