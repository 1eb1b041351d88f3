import { addMessages } from '../../../kit/language/registry.js';

export const en = addMessages('en', {
  'e-how-grow-title': 'Take a card',
  'e-how-grow': 'You are Diamonds, and may take weaker cards beside you. Tap the 7, and confirm.',
  'e-how-grow-right': 'Your total is now {total}.',
  'e-how-grow-wrong': 'That is a legal move, but take only the 7 this time.',
  'e-how-digit-title': 'Compare last digits',
  'e-how-digit': 'The last digit decides strength, so 8 beats your 26. Take the one weaker card.',
  'e-how-digit-right': '10 ends in 0. If last digits tie, the next ones decide.',
  'e-how-digit-wrong': 'Look beside you for a card whose last digit is below 6.',
  'e-how-choose-title': 'Stay strong',
  'e-how-choose': 'You have 36. Take two cards that make your total end in 9.',
  'e-how-choose-right': 'Leaving the 4 made you stronger.',
  'e-how-choose-wrong': 'That makes {total}. Look for two cards that add up to 3.',
  'e-how-attack-title': 'Attack a rival',
  'e-how-attack': 'Spades has 27, which is weaker than your 39. Take their 8.',
  'e-how-attack-wrong': 'Spades holds the 8 in the top row. Take that one.',
  'e-how-end': 'The game ends when nobody grows, and the largest total wins.',
  'e-how-treaties': 'Allies add their totals together.',
  'e-how-numbers': 'Your game has numbers in place of cards.',
  'e-how-base': 'In your game, numbers are written and compared in base {base}.',
  'e-how-hidden': 'In your game, a card lies face down until an empire borders it.',
  'e-how-falls': 'In your game, an empire falls if its capital is taken.',
});

declare global {
  interface BoardletsMessages {
    empiresHowToPlay: typeof en;
  }
}
