// What readers are told in a feed or a fallback, where no subject has words of its own.
import { addMessages } from '../../kit/language/registry.js';

export const en = addMessages('en', {
  'b-invite': 'Try it for yourself.',
  'b-invite-lesson': 'Work through this lesson.',
  'b-every-day': 'There is a new puzzle here every day.',
  // The WordPress plugin says these in the site's language.
  'b-post-lesson': 'Here is a lesson to work through.',
  'b-post-puzzle': 'Can you solve this puzzle?',
  'b-post-board': 'Here is a board to explore.',
  'b-post-go': 'Go to the post.',
  'b-post-open': 'Open it on its own page.',
  'b-post-damaged':
    'This puzzle cannot be shown. Its link is damaged or cut short, or was made by a newer version of Boardlets.',
});

declare global {
  interface BoardletsMessages {
    builderExports: typeof en;
  }
}
