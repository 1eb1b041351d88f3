import { errorsOf } from './errors.js';

export const problems = {
  'damaged-save': 'the saved game is damaged, or belongs to something else',
  'newer-save': 'the game was saved by a newer version of Boardlets',
  'too-large': 'the game is too large to save, with over {limit} moves and captures',
  'storage-failed': 'this browser’s storage is full or switched off',
  'changed-elsewhere':
    'another tab has saved different work, and reloading this page would show that instead',
};

export const problem = errorsOf(problems);
