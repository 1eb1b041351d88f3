import { addMessages } from '../../../kit/language/registry.js';

export const en = addMessages('en', {
  'l-ghost-red': 'A ghost of the red L is on {cells}.',
  'l-ghost-blue': 'A ghost of the blue L is on {cells}.',
  'l-threw-win': 'This move throws away a win for {player}.',
  'l-threw-draw': 'This move throws away a draw for {player}.',
  'l-better': 'Better: {move}',
  'l-you-played': 'The dashed L shows your move.',
  'l-computer-played': 'You made no mistakes. The dashed L shows the computer’s last mistake.',
  'l-find-win': 'Find a move that wins.',
  'l-find-draw': 'Find a move that does not lose.',
});

declare global {
  interface BoardletsMessages {
    lGameExtras: typeof en;
  }
}
