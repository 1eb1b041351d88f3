import type { Translate } from '../../../kit/language/localizer.js';
import { sentences } from '../../../kit/views.js';
import '../messages/en-map.js';

/** The letter of a key, or its place on a keyboard that has no Latin letters. */
export const letterOf = ({ key, code }: KeyboardEvent): string =>
  /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');

/** The keys that apply, each in square brackets. */
export const describeKeys = (canChoose: boolean, hasHome: boolean, t: Translate): string =>
  sentences(t('e-map-view-keys'), canChoose && t('e-map-keys'), hasHome && t('e-map-home-key'));
