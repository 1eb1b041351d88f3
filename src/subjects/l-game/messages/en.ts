import { addMessages } from '../../../kit/language/registry.js';
import { problems } from '../engine/problems.js';

export const en = addMessages('en', {
  ...problems,
  'l-size': { one: '{player} covers 1 cell; an L covers 4', other: problems['l-size'] },
  red: 'Red',
  blue: 'Blue',
  'at-start': 'Starting position.',
  'l-board-still': 'L-game board',
  'l-red-l': 'red L',
  'l-blue-l': 'blue L',
  'l-disc': 'disc',
  'l-empty': 'empty',
  'l-to': 'L to {cells}.',
  'l-disc-to': 'Disc from {from} to {to}.',
  'l-rules-misere': 'Misère rules: the player who cannot move wins.',
  'l-rules-forced-neutral': 'Block the other L to win. A disc must move on every turn.',
  'l-rules-both-neutrals': 'Block the other L to win. Both discs may move in one turn.',
  'l-show-why': 'Show why',
  'l-you-are-red': 'You are red, the hatched L.',
  'l-you-are-blue': 'You are blue, the solid L.',
  'l-ask-best': 'Which move is best?',
  'l-play-on': 'Play on',
  'l-hint-block': 'You can win at once. Where could {opponent} go next?',
  'l-hint-win': 'You can force a win in {count} moves. Leave {opponent} little room.',
  'l-hint-safe': 'Think about defence: where could {opponent} shut you in?',
  'l-hint-misere': 'Being shut in wins here. Make sure that {opponent} can still move.',
  'l-why-blocks': '{opponent} has nowhere to put its L. You win!',
  'l-why-misere': '{opponent} is left with no move, and so wins under these rules.',
  'l-why-holds': 'This move is safe: whatever {opponent} does, you can hold the draw.',
  'l-why-only-draws': 'This only draws: {opponent} has a safe reply.',
  'l-why-loses-now': 'This loses at once: {opponent} has a reply that leaves your L nowhere to go.',
  'l-why-loses': 'This loses: whatever you try, {opponent} shuts you in within {count} moves.',
  'l-why-room': {
    one: '{opponent} has only one place for its L.',
    other: '{opponent} has {count} places for its L, and none is safe.',
  },
  'l-why-wins': { one: 'You win on your next move.', other: 'You win within {count} more moves.' },
});

declare global {
  interface BoardletsMessages {
    lGame: typeof en;
  }
}
