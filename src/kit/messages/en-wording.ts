// What is said only of a `messages` attribute.
import { addMessages } from '../language/registry.js';

export const en = addMessages('en', { 'bad-messages': 'write JSON such as {"hint": "Tip"}' });

declare global {
  interface BoardletsMessages {
    kitWording: typeof en;
  }
}
