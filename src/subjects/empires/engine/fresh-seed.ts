import { isGiven } from '../../../core/options.js';
import { freshSeed } from '../../../core/random.js';
import { readBase } from '../../strength/engine/strength.js';
import { readGameName } from './deal.js';
import { createGame } from './game.js';
import type { EmpiresOptions } from './options.js';

const MOST_DEALS = 40;

/**
 * A seed for a new deal. In some bases a lone king is too weak for most cards, and the game may end
 * before it begins, so this looks through some deals for the one in which most players can grow.
 */
export function livelySeed(options: EmpiresOptions): string {
  let best = { seed: freshSeed(), growing: 0 };
  if (isGiven(options.layout) || readBase(options.base) === 10) return best.seed;
  if (readGameName(options) === 'empires') return best.seed;
  for (let deals = 0; deals < MOST_DEALS; deals++) {
    const seed = freshSeed();
    const { names, territory } = createGame({ ...options, seed }).match;
    const growing = names.filter((_, player) =>
      territory.takeable(player).some((cell) => territory.values[cell] > 0),
    ).length;
    if (growing === names.length) return seed;
    if (growing > best.growing) best = { seed, growing };
  }
  return best.seed;
}
