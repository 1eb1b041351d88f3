// What only the map says, so that a table of cards need not load it.
import { addMessages } from '../../../kit/language/registry.js';

export const en = addMessages('en', {
  'e-selected': 'chosen',
  'e-map': 'Map of {columns} by {rows} cells.',
  'e-map-keys': 'Arrows move, Enter chooses, N finds the next cell to take, plus and minus zoom.',
  'e-zoom-in': 'Zoom in',
  'e-zoom-out': 'Zoom out',
});

declare global {
  interface BoardletsMessages {
    empiresMap: typeof en;
  }
}
