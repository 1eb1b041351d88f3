import type { Translate } from '../../../kit/language/localizer.js';
import { sentences } from '../../../kit/views.js';
import '../messages/en-map.js';

/** The keys that apply, each in square brackets. */
export const describeKeys = (canChoose: boolean, hasHome: boolean, t: Translate): string =>
  sentences(t('e-map-view-keys'), canChoose && t('e-map-keys'), hasHome && t('e-map-home-key'));
