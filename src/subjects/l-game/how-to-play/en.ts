import { addMessages } from '../../../kit/language/registry.js';

export const en = addMessages('en', {
  'l-how-move-title': 'Move your L',
  'l-how-move': 'Tap the four outlined cells to put the hatched red L there. Then skip the disc.',
  'l-how-move-right': 'Your L may turn or flip, but must cover at least one new cell.',
  'l-how-move-wrong': 'That is a legal move, but put your L on the outlined cells.',
  'l-how-disc-title': 'Move a disc',
  'l-how-disc-may': 'After your L, you may move one disc.',
  'l-how-disc-must': 'After your L, you must move one disc.',
  'l-how-disc-both': 'After your L, you may move one disc or both.',
  'l-how-disc': 'Put the red L somewhere new, then a disc on the outlined cell.',
  'l-how-disc-right': 'The discs belong to nobody, and they block both players.',
  'l-how-disc-wrong': 'Once your L is down, tap a disc and then the outlined cell.',
  'l-how-block-title': 'Shut the other L in',
  'l-how-aim': 'You win when the blue L cannot move.',
  'l-how-block': 'Cover both outlined cells with your L, and skip the disc.',
  'l-how-block-forced': 'Put your L on the outlined cells, and move the disc from {from} to {to}.',
  'l-how-block-right': 'Blue has nowhere to go, so you win.',
  'l-how-block-wrong': 'Blue can still move to the outlined cells, {cells}.',
  'l-how-misere-title': 'Leave a way out',
  'l-how-misere': 'In this game, whoever cannot move wins. Move your L, but do not shut Blue in.',
  'l-how-misere-right': 'Blue must play on. You win when your own L is shut in.',
  'l-how-misere-wrong': 'Blue cannot move, so Blue wins.',
});

declare global {
  interface BoardletsMessages {
    lGameHowToPlay: typeof en;
  }
}
