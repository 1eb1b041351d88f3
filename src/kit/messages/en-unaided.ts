// What is said where our scripts have not run. The build takes these to the places that say them.
import { addMessages } from '../language/registry.js';
import { NOT_LOADED } from './not-loaded.js';

export const en = addMessages('en', {
  'not-loaded': NOT_LOADED,
  'needs-javascript': 'This page needs JavaScript.',
});

declare global {
  interface BoardletsMessages {
    kitUnaided: typeof en;
  }
}
