// What readers are told of these widgets in a feed, a fallback or a picture’s alt text.
import { addMessages } from '../../../kit/language/registry.js';

export const en = addMessages('en', {
  'invite-digit-strength-puzzle': 'Answer this question on digit strength.',
  'invite-digit-strength': 'Explore what makes a number strong.',
  's-invite': 'Try it with the numbers {numbers}.',
  's-numbers-are': 'The numbers: {numbers}.',
});

declare global {
  interface BoardletsMessages {
    strengthExports: typeof en;
  }
}
