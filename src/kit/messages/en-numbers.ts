// What is said only where a question has numbers in it, so that an L-game puzzle need not load it.
import { addMessages } from '../language/registry.js';

export const en = addMessages('en', {
  check: 'Check',
  // The gap is filled with the sign that the page's language uses.
  'decimal-point': '{point}',
});

declare global {
  interface BoardletsMessages {
    kitNumbers: typeof en;
  }
}
