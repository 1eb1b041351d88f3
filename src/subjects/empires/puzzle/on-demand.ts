import { OnDemand } from '../../../kit/on-demand.js';
import type { Play } from './play.js';

/** An A, B or C puzzle on a table of cards takes no taps. */
export const playCode: OnDemand<typeof Play> = new OnDemand(() => import('./play.js'));
