import { addMessages } from '../../../kit/language/registry.js';

export const en = addMessages('en', {
  'e-reach-all': 'The possible totals, strongest first, were {totals}.',
  'e-reach':
    'There were {count} possible totals, from {lowest} to {highest}. The strongest were {totals}.',
  'e-then-threats': 'With {total}, this empire could be attacked by {players}.',
  'e-then-safe': 'With {total}, this empire could not be attacked by any neighbour.',
  'e-you-took': 'You took the cells in red frames, and had {total}.',
  'e-you-passed': 'You passed, and had {total}.',
  'e-cost-you': 'A neighbour was stronger, and your total fell by {points} before your next turn.',
  'e-fell-behind':
    'You could have been as strong as a rival. You stayed weaker, and lost points later.',
  'e-find-strongest': 'Find the strongest total that you could have had. A pass counts too.',
  'e-find-safe': 'Find a capture after which no neighbour is stronger.',
  'e-find-larger': 'Find a larger total that no neighbour beats.',
});

declare global {
  interface BoardletsMessages {
    empiresExtras: typeof en;
  }
}
