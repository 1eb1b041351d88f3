// What readers are told of these widgets in a feed, a fallback or a picture’s alt text.
import { addMessages } from '../../../kit/index.js';

export const en = addMessages('en', {
  'invite-quiz-question': 'Answer this question.',
  'q-within': 'The answer may be off by {tolerance}.',
});

declare global {
  interface BoardletsMessages {
    quizExports: typeof en;
  }
}
