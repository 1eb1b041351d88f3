// Why a link cannot be opened, which readers and teachers may be told too.
import { addMessages } from '../../kit/language/registry.js';
import { problems } from '../description/problems.js';

export const en = addMessages('en', {
  ...problems,
});

declare global {
  interface BoardletsMessages {
    builderLinks: typeof en;
  }
}
