import { mirrored, type Whole } from '../engine/strength.js';
import type { Translate } from '../../../kit/language/translator.js';
import { decimalPointOf } from '../../../kit/language/intl.js';

/** A number's strength written out exactly, in its own base. */
export const fractionText = (n: Whole, base: number, t: Translate): string =>
  Number(n) === 0 ? '0' : `0${decimalPointOf(t)}${mirrored(n, base)}`;
