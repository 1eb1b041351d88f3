import { strengthOfSmall } from '../../strength/strength.js';
import { NOBODY, type Territory } from '../territory.js';

/** How many cards are weighed one by one. On a longer border the rest are simply taken. */
const MOST_WEIGHED = 14;
/** What a point is worth when it is also a rival's loss, and when it is an ally's. */
const RIVAL_WORTH = 1.3;
const ALLY_WORTH = -0.3;
/** Every card is ground gained, even one worth nothing. */
const GROUND_WORTH = 0.5;

/** Strength is all but settled by the last digits: two in base 10, more in smaller bases. */
function modulusOf(base: number): number {
  let modulus = base;
  while (modulus * base <= 144) modulus *= base;
  return modulus;
}

/** One way to play a turn. */
export interface Candidate {
  /** Which of the weighed cards it leaves, as bits. */
  readonly leaves: number;
  readonly total: number;
  /** What its cards are worth to the player's side. */
  readonly gain: number;
}

/**
 * The totals that a player can reach this turn. Subsets are too many, so for each ending of the
 * total only the one that gains most is kept.
 */
export class Reach {
  readonly candidates: Candidate[];
  #weighed: number[] = [];
  #alwaysTaken: number[] = [];

  constructor(
    territory: Territory,
    player: number,
    takeable: readonly number[],
    allies: readonly number[],
  ) {
    const { values, owners, base } = territory;
    const worthOf = (cell: number) => {
      const owner = owners[cell];
      const rate = owner === NOBODY ? 1 : allies.includes(owner) ? ALLY_WORTH : RIVAL_WORTH;
      return (values[cell] + GROUND_WORTH) * rate;
    };
    const stride = Math.ceil(takeable.length / MOST_WEIGHED);
    let total = territory.totals[player];
    let gain = 0;
    takeable.forEach((cell, index) => {
      if (index % stride === 0) this.#weighed.push(cell);
      else if (worthOf(cell) > 0) this.#alwaysTaken.push(cell);
      else return;
      total += values[cell];
      gain += worthOf(cell);
    });

    const modulus = modulusOf(base);
    const candidates = (this.candidates = [{ leaves: 0, total, gain }]);
    const slotOf = new Array<number>(modulus).fill(-1);
    slotOf[total % modulus] = 0;
    this.#weighed.forEach((cell, bit) => {
      const worth = worthOf(cell);
      for (const from of [...candidates]) {
        const less = from.total - values[cell];
        let slot = slotOf[less % modulus];
        if (slot < 0) slot = slotOf[less % modulus] = candidates.length;
        else if (candidates[slot].gain >= from.gain - worth) continue;
        candidates[slot] = {
          leaves: from.leaves | (1 << bit),
          total: less,
          gain: from.gain - worth,
        };
      }
    });
  }

  isPass({ leaves }: Candidate): boolean {
    return this.#alwaysTaken.length === 0 && leaves === (1 << this.#weighed.length) - 1;
  }

  cellsOf({ leaves }: Candidate): number[] {
    const taken = this.#weighed.filter((_, bit) => !(leaves & (1 << bit)));
    return this.#alwaysTaken.length > 0
      ? [...taken, ...this.#alwaysTaken].sort((a, b) => a - b)
      : taken;
  }
}

/** How many points of gain a step from the weakest total to the strongest is usually worth. */
export const USUAL_CAUTION = 6;

/** A rule of thumb: what is gained, plus strength, weighted by the size of what it protects. */
export function appealOf({ gain, total }: Candidate, base: number, stake: number): number {
  return gain + stake * strengthOfSmall(total, base) ** 2;
}
