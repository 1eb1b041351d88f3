import { mirrored, type Whole } from '../../engine/strength/strength.js';
import type { Translate } from '../../ui/language/localizer.js';

/** A number's strength written out exactly, in its own base. */
export const fractionText = (n: Whole, base: number, t: Translate): string =>
  Number(n) === 0 ? '0' : `0${t('decimal-point')}${mirrored(n, base)}`;
