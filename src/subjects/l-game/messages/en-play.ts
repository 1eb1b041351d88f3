// What is said only while moves are made, so that an A, B or C puzzle need not load it.
import { addMessages } from '../../../kit/language/registry.js';
import '../../../kit/messages/en-board.js';

export const en = addMessages('en', {
  'l-board':
    'L-game board. Arrows move, Enter picks a cell, Shift with an arrow slides the L, R rotates, F flips, S skips the disc.',
  'l-keys':
    'The arrow keys and [Enter] pick cells. [Shift] with an arrow slides the L, [R] rotates it and [F] flips it. [S] skips the disc.',
  'l-thinking': '{player} is thinking…',
  'l-to-move': '{player} to move.',
  'l-place': 'Tap or trace four cells for your L, or drag it.',
  'l-cells-left': {
    one: 'One more cell.',
    other: '{count} more cells.',
  },
  'l-dots': 'Dots show where the L fits.',
  'l-fits': 'Available: {cells}.',
  'l-at': 'Your L is on {cells}.',
  'l-keep-moving': 'Drag, rotate or flip it until it fits.',
  'l-move-disc': 'Now tap a disc to move it, or skip that.',
  'l-must-move-disc': 'Now tap a disc: one must move.',
  'l-drop-disc': 'Tap a free cell for the disc.',
  'l-second-disc': 'Move the other disc too, or press Done.',
  'l-move-l-first': 'Move your L first. A disc may move after that.',
  'l-pick-disc-first': 'Tap a disc first, then the cell for it.',
  'l-no-fit': 'Your L cannot move there.',
  'l-rotate': 'Rotate',
  'l-flip': 'Flip',
  'l-take-back': 'Take back',
  'l-skip-disc': 'Skip disc',
  'l-best-play': '{outcome} with best play.',
  'l-move-count': { one: '{count} way', other: '{count} ways' },
  'l-over': '{blocked} cannot move. {winner} wins!',
  'l-rules-classic': 'Win by leaving the other L nowhere to go.',
  'l-drawn': 'Nobody wins',
  'l-wins-now': '{winner} wins at once',
  'l-wins-in': { one: '{winner} wins in {count} move', other: '{winner} wins in {count} moves' },
  'l-ask-win': 'Play to win.',
  'l-ask-win-in': { one: 'Win in {count} move.', other: 'Win in {count} moves.' },
  'l-ask-survive': { one: 'Survive for {count} move.', other: 'Survive for {count} moves.' },
  'l-moves-left': { one: '{count} move to go.', other: '{count} moves to go.' },
  'l-hint-cells': 'Put your L on {cells}.',
  'l-why-slow': {
    one: 'You could still win, but not in {count} move.',
    other: 'You could still win, but not within {count} moves.',
  },
  'l-why-survived': {
    one: 'You held out for {count} move.',
    other: 'You held out for {count} moves.',
  },
  'l-next-move': 'Next move',
  'l-step': 'Move {index} of {length}.',
  'l-step-yours': 'This is your answer.',
  'l-step-attacks': '{player} closes in.',
  'l-step-defends': '{player} defends as well as it can.',
  'l-step-safe': '{player} makes a safe move.',
  'l-step-room': {
    one: '{player} has only one place to go.',
    other: '{player} has {count} places to go.',
  },
  'l-step-drawn': 'Neither side can force a win from here.',
  'l-stuck': '{player} must move its L to cover a free cell, but the L does not fit anywhere.',
  'l-marks': 'Marked: {cells}.',
  'l-position': 'L-game position. Red L: {red}. Blue L: {blue}. Discs: {discs}.',
  available: 'available',
  marked: 'marked',
});

declare global {
  interface BoardletsMessages {
    lGamePlay: typeof en;
  }
}
