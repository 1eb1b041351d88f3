import { addMessages } from '../../../kit/language/registry.js';
import '../../../kit/messages/en-numbers.js';
import { problems } from '../engine/reading-problems.js';

export const en = addMessages('en', {
  ...problems,
  's-number': 'Number {number}',
  's-base': 'The numbers are in base {base}.',
  's-digit': 'digit {place} from the end',
  's-raise': 'Raise {digit}',
  's-lower': 'Lower {digit}',
  's-keys': 'The arrow keys pick a digit and change it.',
  's-start': 'Start here',
  's-same': 'same',
  's-deciding': 'decides',
  's-carry': 'A carry turns {from} into {to}.',
  's-borrow': 'A borrow turns {from} into {to}.',
  's-larger': 'Larger',
  's-stronger': 'Stronger',
  's-largest': 'Largest',
  's-strongest': 'Strongest',
  's-equal': 'Every digit is the same, so they tie.',
  's-tie': '{number} is there more than once, and equal numbers tie.',
  's-last-same': 'The last digit is the same.',
  's-several-same': 'The last {count} digits are the same.',
  's-missing': '{weak} has run out of digits, and a missing digit is 0.',
  's-last-decides':
    'The last digit decides: {high} beats {low}, so {strong} is stronger than {weak}.',
  's-next-decides':
    'The next digit decides: {high} beats {low}, so {strong} is stronger than {weak}.',
  's-mirror': 'To find the strength, write the digits backwards after the point:',
  's-has-strength': 'has strength',
  's-size': 'Size',
  's-strength': 'Strength',
  's-by-size': 'Largest first',
  's-by-strength': 'Strongest first',
  's-chart': 'Number chart. Arrows move, Enter picks a number.',
  's-chart-key':
    'The deeper the gold, the stronger the number. Pick a number to cross out every number that it beats.',
  's-beaten': 'beaten',
  's-beats': '{number} has strength {strength}. It beats {count} of these {all} numbers.',
  's-ask-stronger': 'Which is stronger?',
  's-ask-strongest': 'Which is the strongest?',
  's-ask-order': 'Put these in order, strongest first.',
  's-ask-build': 'Which cards add up to the strongest total?',
  's-tap-order': 'Choose the strongest, then the next, and so on.',
  's-tap-cards': 'Choose one card or more.',
  's-your-answer': 'Your answer: {answer}',
  's-clear': 'Clear',
  's-best-total': '{sum}, with strength {strength}. No other answer is stronger.',
  's-best-choice': '{sum}, with strength {strength}. No other choice is stronger.',
  's-total': '{sum}, with strength {strength}.',
  's-weaker-total': '{sum}, with strength {strength}. Another answer is stronger.',
  's-mistake-larger':
    'Larger is not stronger: strength starts from the last digit, whatever the size.',
  's-mistake-reversed':
    'The reversed digits are not a whole number. They go after the point, where more digits do not mean a larger number.',
  's-mistake-missing-digit': 'When the endings match, keep comparing: a missing digit counts as 0.',
  's-mistake-trailing-zeros':
    'Zeros at the end count: they are compared first, and 0 is the weakest digit.',
  's-hint-rule': 'Compare the last digits. If they are the same, move one place left.',
  's-hint-first': '{number} comes first.',
  's-hint-ending': 'The last digit matters most. You can make a total that ends in {digit}.',
  's-hint-total': 'Aim for {total}.',
  's-hint-answer': 'The answer is {answer}.',
});

declare global {
  interface BoardletsMessages {
    strength: typeof en;
  }
}
