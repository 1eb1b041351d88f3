import type { Gesture } from '../../../kit/grid/gesture.js';
import { OnDemand } from '../../../kit/on-demand.js';

/** An A, B or C puzzle takes no taps on its cards. */
export const tapCode: OnDemand<typeof Gesture> = new OnDemand(() => import('./taps.js'));
