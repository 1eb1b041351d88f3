import { addMessages } from '../../../kit/language/registry.js';

export const en = addMessages('en', {
  'e-write-cells': 'Write the cells that you take, such as b2 c1, and your new total.',
  'e-paper-cards':
    'The large figure is a card’s value. A grey area is an empire, with its suit below each card and a crown on its capital. A double border marks each card that you may take. The game is by Alex Hart.',
  'e-paper-grid':
    'Each area is an empire, and its total is the sum of its numbers. A border marks each cell that you may take. The game is by Alex Hart.',
  'e-key-capture': '{cells} ({sum} = {total})',
  'e-key-others': '{answer}, and perhaps other cells with the same total',
  'e-paper-safe': 'A total is safe if no empire that then touches yours is stronger.',
  'e-work-out': 'Work out the total yourself.',
  'e-hint-just-all': 'Hint: take everything.',
  'e-hint-just-leave': 'Hint: leave {cells}.',
});

declare global {
  interface BoardletsMessages {
    empiresClassroom: typeof en;
  }
}
