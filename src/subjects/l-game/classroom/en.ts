import { addMessages } from '../../../kit/language/registry.js';

export const en = addMessages('en', {
  'l-write-move':
    'Write the four new cells of your L. If you move a disc, add that move, such as a1-c1.',
  'l-write-first':
    'Write your first move: the four new cells of your L. If you move a disc, add that move, such as a1-c1.',
  'l-paper-marks':
    'The L-game, by Edward de Bono: Red’s L is hatched and Blue’s is solid. Move your L, and then perhaps a black disc. A choice shows the board after its move, with an arrow for a disc that moved.',
  'l-key-discs': 'L to {cells}, with {discs}',
  'l-key-any': 'L to {cells}, whatever the discs do',
  'l-key-except': 'L to {cells}, but not with {discs}',
  'l-key-no-disc': 'no disc moved',
});

declare global {
  interface BoardletsMessages {
    lGameClassroom: typeof en;
  }
}
