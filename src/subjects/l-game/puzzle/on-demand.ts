import { OnDemand } from '../../../kit/on-demand.js';
import type { Play } from './play.js';

export const playCode: OnDemand<typeof Play> = new OnDemand(() => import('./play.js'));
