import type { Territory } from '../territory.js';
import { pooled } from '../treaties.js';

/** Log-odds of winning, fitted by logistic regression to games of Kings between quick players. */
const PER_ROOT_OF_TOTAL = 0.2;
const PER_BORDER_CARD = 0.1;
const PER_TAKEABLE_CARD = 0.24;
/** Softer than the fit, so that a side that is far ahead or behind still cares what it gains. */
const CONFIDENCE = 0.7;

function standingOf(territory: Territory, side: readonly number[]): number {
  let standing = PER_ROOT_OF_TOTAL * Math.sqrt(pooled(side, territory.totals));
  for (const player of side) {
    for (const cell of territory.border(player)) {
      if (side.includes(territory.owners[cell])) continue;
      standing += PER_BORDER_CARD + (territory.overpowers(player, cell) ? PER_TAKEABLE_CARD : 0);
    }
  }
  return standing;
}

/** Roughly the chance that the first of these sides will win. */
export function prospectsOf(territory: Territory, sides: readonly (readonly number[])[]): number {
  const standings = sides.map((side) => standingOf(territory, side));
  return (
    1 /
    standings.reduce((sum, standing) => sum + Math.exp(CONFIDENCE * (standing - standings[0])), 0)
  );
}
