import type { Territory } from '../territory.js';
import { Appraisal, type Style } from './appraisal.js';
import { bestCaptures } from './candidates.js';

/** The capture that looks best with no look ahead, and the work that finding it took. */
export function plainCapture(
  territory: Territory,
  player: number,
  allies: readonly number[],
  style?: Style,
) {
  const { captures, effort } = bestCaptures(new Appraisal(territory, player, allies, style), 1);
  return { cells: captures[0], effort };
}
