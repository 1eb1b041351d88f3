import { problems } from '../puzzle/problems.js';

export const empiresPuzzle = {
  ...problems,
  'e-you-are': 'You are {player}.',
  'e-ask-strongest': 'Which cards make your total strongest?',
  'e-ask-safe': 'Grow as large as you can while no neighbour is stronger.',
  'e-ask-total': 'Make your total exactly {target}.',
  'e-ask-best': 'Which move is best?',
  'e-tap-cards': 'Tap the ringed cards that you want to take.',
  'e-none-stronger': 'No other answer is stronger.',
  'e-one-stronger': 'Another answer is stronger.',
  'e-largest-safe': 'No larger answer is safe.',
  'e-larger-safe': 'But a larger answer is safe too.',
  'e-target-is': 'You need {target}.',
  'e-hint-for-strongest': 'The last digit matters most. You can make a total that ends in {digit}.',
  'e-hint-for-safe': 'Look at whom you would border afterwards, and at what each would have left.',
  'e-hint-for-total': 'The cards that you take must add up to {missing}.',
  'e-hint-total': 'Aim for {total}.',
  'e-hint-one': 'Start with {cells}.',
  'e-hint-cells': 'Take {cells}.',
};
