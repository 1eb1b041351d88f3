import { addMessages } from '../language/registry.js';
import { problems } from '../../core/problems.js';

export const en = addMessages('en', {
  ...problems,
  'cannot-show': 'This {tag} cannot be shown.',
  'not-saving': 'Progress is not being saved ({cause}).',
  'replace-save': 'Replace the old save with this one',
  'not-allowed': 'Not allowed: {cause}.',
  loading: 'Loading…',
  'load-failed': 'This part could not be loaded. Check your connection.',
  'load-again': 'Load it again',
  you: 'you',
  computer: 'computer',
  'your-move': 'Your move.',
  'at-start': 'Starting position.',
  'move-of': 'Move {index} of {length}.',
  paused: 'Paused.',
  available: 'available',
  marked: 'marked',
  moves: 'Moves',
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  'new-game': 'New game',
  play: 'Play',
  pause: 'Pause',
  step: 'Step',
  first: 'Start',
  back: 'Back',
  forward: 'Next',
  last: 'End',
  done: 'Done',
  choices: 'Choices',
  right: 'Right!',
  wrong: 'Not this one.',
  retry: 'Try again',
  'next-hint': 'Another hint',
  check: 'Check',
  'answer-here': 'Answer:',
  'decimal-point': '.',
  'hint-not': 'It is not {label}.',
  'hint-answer': 'Choose {label}.',
  noted: 'Your answer is noted.',
});

declare global {
  interface BoardletsMessages {
    kit: typeof en;
  }
}
