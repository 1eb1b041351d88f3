// What only How to play says, so that it loads with that.
import { addMessages } from '../language/registry.js';

export const en = addMessages('en', {
  'how-step': 'Step {step} of {count}.',
  'how-wrong': 'Not quite.',
  'how-next': 'Next',
  'how-finish': 'Back to my game',
});

declare global {
  interface BoardletsMessages {
    kitHowToPlay: typeof en;
  }
}
