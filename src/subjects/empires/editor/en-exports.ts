// What readers are told of these widgets in a feed, a fallback or a picture’s alt text.
import { addMessages } from '../../../kit/language/registry.js';
// These have the games' names, and whose move it is.
import '../messages/en-board.js';

export const en = addMessages('en', {
  'invite-empires-puzzle': 'Solve this Empires puzzle.',
  'invite-empires-board': 'Play this game of Empires.',
  'invite-empires-board-replay': 'Step through this game of Empires, move by move.',
  'invite-empires-board-diagram': 'See this position from a game of Empires.',
  'e-invite': 'Play {player} in this puzzle from a game of {game}.',
  'e-rows': 'The table, row by row: {rows}.',
  'e-holding': '{player}, {total}: {cells}, with the capital on {capital}.',
  'e-all-alone': 'Each cell is an empire of its own.',
  'e-rule-base': 'Strength is judged in base {base}, and totals are written in it.',
  'e-rule-court': 'A king is worth {king} and a queen {queen}.',
  'e-rule-joker': 'A joker is worth {joker}.',
  'e-rule-falls': 'An empire falls when its capital is taken.',
  'e-rule-hidden': 'Cards lie face down until an empire borders them.',
  'e-rule-no-treaties': 'There are no treaties.',
});

declare global {
  interface BoardletsMessages {
    empiresExports: typeof en;
  }
}
