import { errorsOf } from './errors.js';

export const problems = {
  'not-text': 'this must be text',
  'too-long': 'this is longer than the limit of {limit}',
  'unknown-value': '“{text}” is not one of {allowed}',
  'not-in-range': '“{text}” is not a whole number from {min} to {max}',
  conflict: 'this cannot be used together with {other}',
  'no-effect-with': 'this has no effect together with {other}',
  'no-effect-without': 'this has no effect without {other}',
  'curly-quotes': 'the value is in curly quotes; replace them with straight ones: "…"',
  loading: 'Loading…',
  'load-failed': 'This part could not be loaded. Check your connection.',
  'not-a-cell': '“{text}” is not a cell on this board',
  'repeated-cell': '{cell} is named twice',
  'game-over': 'the game is over',
  'one-choice': 'a puzzle needs at least two choices',
  'too-many-choices': 'a puzzle can have at most {limit} choices',
  'missing-move': 'the move is missing',
  'same-choices': 'this is the same move as choice {other}',
  unsolvable: 'this puzzle has no right answer',
  'all-equal': 'every choice is equally good, so there is nothing to find',
};

export const problem = errorsOf(problems);
