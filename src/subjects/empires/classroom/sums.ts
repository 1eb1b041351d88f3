import { written } from '../../strength/engine/strength.js';
import type { Sum } from '../../../kit/classroom/aids.js';
import type { Match } from '../engine/match.js';
import { totalWith } from '../engine/total.js';

export function sumFor(match: Match, cells: readonly number[]): Sum {
  const { deal, rules } = match;
  const terms = [totalWith(match, []), ...cells.map((cell) => deal.values[cell])];
  return {
    terms: terms.map((term) => written(term, rules.base)).join(' + '),
    total: written(totalWith(match, cells), rules.base),
  };
}
