import { addMessages } from '../../../kit/language/registry.js';
import { problems } from '../engine/problems.js';
import { problems as puzzleProblems } from '../puzzle/problems.js';

export const en = addMessages('en', {
  ...problems,
  ...puzzleProblems,
  'e-diamonds': 'Diamonds',
  'e-spades': 'Spades',
  'e-clubs': 'Clubs',
  'e-hearts': 'Hearts',
  'e-of-diamonds': 'of diamonds',
  'e-of-spades': 'of spades',
  'e-of-clubs': 'of clubs',
  'e-of-hearts': 'of hearts',
  'e-rank-A': 'ace',
  'e-rank-J': 'jack',
  'e-rank-Q': 'queen',
  'e-rank-K': 'king',
  'e-rank-JK': 'joker',
  'e-card': '{rank} {suit}',
  'e-worth': '{card}, worth {value}',
  'e-face-down': 'face down',
  'e-owned-by': 'held by {player}',
  'e-capital-of': 'capital of {player}',
  'e-takeable': 'can be taken',
  'e-table-still': 'Empires table',
  'e-and-more': '{list} and {count} more',
  'e-total-is': 'Total {total}, strength {strength}.',
  'e-safe': 'No neighbour could attack you.',
  'e-threats': 'You could be attacked by {players}.',
  'e-targets': 'You could attack {players}.',
  'e-equals': 'You are as strong as {players}.',
  'e-in-base': 'base {base}',
  'e-you-are': 'You are {player}.',
  'e-ask-strongest': 'Which cards make your total strongest?',
  'e-ask-safe': 'Grow as large as you can while no neighbour is stronger.',
  'e-ask-total': 'Make your total exactly {target}.',
  'e-ask-best': 'Which move is best?',
  'e-strongest-choice': 'No other choice here is stronger.',
  'e-one-stronger': 'Another answer is stronger.',
  'e-too-weak': 'Its strength is {strength}, and another answer is stronger.',
  'e-largest-safe-choice': 'No larger choice here is safe.',
  'e-larger-safe': 'But a larger answer is safe too.',
  'e-target-is': 'You need {target}.',
  'e-hint-for-strongest': 'The last digit matters most. You can make a total that ends in {digit}.',
  'e-hint-for-safe': 'See who your neighbours would be afterwards, and work out their totals.',
  'e-hint-for-total': 'The cards that you take must add up to {missing}.',
});

declare global {
  interface BoardletsMessages {
    empires: typeof en;
  }
}
