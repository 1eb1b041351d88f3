import { addMessages } from '../../../kit/language/registry.js';

export const en = addMessages('en', {
  'kind-digit-strength-puzzle': 'Digit strength question',
  'kind-digit-strength': 'Digit strength explorer',
  's-numbers': 'Numbers, with spaces between',
  's-numbers-are': 'The numbers: {numbers}.',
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
