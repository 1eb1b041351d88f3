// Everyone must get the same puzzle on the same date in every release: what this file deals is frozen.
import { pick, seededRandom, shuffled, type Random } from '../../../core/random.js';
import { range } from '../../../core/range.js';
import { SLOTS } from '../../../kit/daily/calendar.js';
import { offerDaily } from '../../../kit/daily/daily.js';
import type { Deal } from '../../../kit/daily/deal.js';
import {
  ALL_CELLS,
  cellsIn,
  mapCells,
  PLACEMENTS,
  setOf,
  SYMMETRIES,
  UPRIGHT_LS,
} from '../engine/board.js';
import type { Position } from '../engine/rules.js';

/** The days between one position and its nearest mirror image. */
const APART = Math.floor(SLOTS / SYMMETRIES);

/** The 2,296 positions that differ by more than a turn or a mirror: those with the red L upright. */
const shapes = () =>
  UPRIGHT_LS.flatMap((red) =>
    PLACEMENTS.filter((blue) => !(blue & red)).flatMap((blue) => {
      const free = cellsIn(ALL_CELLS & ~(red | blue));
      return free.flatMap((first, index) =>
        free.slice(index + 1).map((second) => [red, blue, setOf([first, second])]),
      );
    }),
  );

/**
 * The game has so few positions that chance would repeat some in every year. So all of them are
 * dealt out among the slots of the year, and a day's puzzle is drawn from its own hand.
 */
function handOf(slot: number): Position[] {
  const deck = shuffled(shapes(), seededRandom('daily'));
  return range(SYMMETRIES).flatMap((symmetry) =>
    deck
      .filter((_, index) => (index + symmetry * APART) % SLOTS === slot)
      .map((shape) => {
        const [red, blue, discs] = shape.map((cells) => mapCells(cells, symmetry));
        return { red, blue, discs, turn: 'red' as const };
      }),
  );
}

export const deal: Deal = (generate, { seed, difficulty, slot }) => {
  const hand = handOf(slot);
  return generate(seed, difficulty, (random: Random) => pick(hand, random));
};

offerDaily('l-game-puzzle', deal);
