import { OnDemand } from '../../../kit/on-demand.js';
import type { Play } from './play.js';
import type { Walk } from './walk.js';

export const playCode: OnDemand<typeof Play> = new OnDemand(() => import('./play.js'));
export const walkCode: OnDemand<typeof Walk> = new OnDemand(() => import('./walk.js'));
