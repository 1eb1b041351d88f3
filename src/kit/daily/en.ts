// What only a daily puzzle says.
import { addMessages } from '../language/registry.js';

export const en = addMessages('en', {
  'd-easy': 'Easy',
  'd-medium': 'Medium',
  'd-hard': 'Hard',
  'd-streak': { one: 'Streak: {count} day', other: 'Streak: {count} days' },
  'd-tries': { one: 'Solved at the first try.', other: 'Solved in {count} tries.' },
  'd-hints': { one: 'It took {count} hint.', other: 'It took {count} hints.' },
  'd-next-easy': 'Tomorrow’s puzzle is an easy one.',
  'd-next-medium': 'Tomorrow’s puzzle is a medium one.',
  'd-next-hard': 'Tomorrow’s puzzle is a hard one.',
  'd-title': 'Daily puzzle, {date}',
  'd-result': 'Your result',
  'd-copy': 'Copy my result',
  'd-copied': 'Your result is copied. It does not give the answer away.',
  'd-copy-by-hand':
    'This browser could not copy your result. Select the words below, and copy them yourself.',
  'd-today': 'Go to today’s puzzle',
});

declare global {
  interface BoardletsMessages {
    kitDaily: typeof en;
  }
}
