// What only the map says, so that a table of cards need not load it.
import { addMessages } from '../../../kit/language/registry.js';

export const en = addMessages('en', {
  'e-selected': 'chosen',
  'e-map': 'Map of {columns} by {rows} cells.',
  'e-map-view-keys': 'Arrows move, and [+] and [−] zoom.',
  'e-map-keys': '[Enter] chooses, and [N] finds the next cell to take.',
  'e-map-home-key': '[H] finds your empire.',
  'e-home': 'Find your empire',
  'e-zoom-in': 'Zoom in',
  'e-zoom-out': 'Zoom out',
});

declare global {
  interface BoardletsMessages {
    empiresMap: typeof en;
  }
}
