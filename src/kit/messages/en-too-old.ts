// All that a browser which is too old is given.
import { addMessages } from '../language/registry.js';

export const en = addMessages('en', {
  'too-old':
    'This browser is too old to show this. Open the page in Safari 16.4, Chrome 111, Firefox 115 or later.',
});

declare global {
  interface BoardletsMessages {
    kitTooOld: typeof en;
  }
}
