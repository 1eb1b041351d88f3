import type { Territory } from '../territory.js';
import { appealOf, Reach, USUAL_CAUTION, type Candidate } from './candidates.js';

/** Weighs a player's candidates by rule of thumb. */
export function weigh(
  territory: Territory,
  player: number,
  allies: readonly number[],
  caution = USUAL_CAUTION,
) {
  const { values, base, owners } = territory;
  const border = territory.border(player);
  const takeable = border.filter((cell) => territory.overpowers(player, cell));
  const reach = new Reach(territory, player, takeable, allies);
  // The border is what next turn's strength will win or lose. All of it lies face up.
  const stake = (caution / 6) * border.reduce((sum, cell) => sum + values[cell], 0);
  // Players who pass to guard their strength stall the game, so only allies' cards are all left.
  const mayPass = takeable.every((cell) => allies.includes(owners[cell]));
  const appeal = (candidate: Candidate) =>
    !mayPass && reach.isPass(candidate) ? -Infinity : appealOf(candidate, base, stake);
  return { reach, appeal, takeable, effort: border.length + reach.candidates.length };
}

/** The capture that looks best with no look ahead, and the work that finding it took. */
export function plainCapture(
  territory: Territory,
  player: number,
  allies: readonly number[],
  caution?: number,
) {
  const { reach, appeal, takeable, effort } = weigh(territory, player, allies, caution);
  let best = reach.candidates[0];
  let top = -Infinity;
  for (const candidate of reach.candidates) {
    const value = appeal(candidate);
    if (value > top) [best, top] = [candidate, value];
  }
  const cells = reach.cellsOf(best);
  return { cells, takeable, effort };
}
