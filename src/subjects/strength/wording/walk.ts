import { decidingDigit, written } from '../engine/strength.js';
import type { Translate } from '../../../kit/language/translator.js';
import { sentences } from '../../../kit/views.js';

/** How two numbers compare, from the last digit to the deciding one. */
export function describeWalk(strong: bigint, weak: bigint, base: number, t: Translate): string {
  const difference = decidingDigit(strong, weak, base);
  if (!difference) return t('s-equal');
  const { place, digits } = difference;
  const params = {
    place,
    strong: written(strong, base),
    weak: written(weak, base),
    high: digits[0],
    low: digits[1],
  };
  return sentences(
    place > 1 && t(place === 2 ? 's-last-same' : 's-several-same', { count: place - 1 }),
    params.weak.length < place && t('s-missing', params),
    t(place === 1 ? 's-last-decides' : 's-next-decides', params),
  );
}
