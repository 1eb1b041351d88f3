import { OnDemand } from '../../../kit/on-demand.js';
import type { MapView } from './map-view.js';

export const mapCode: OnDemand<typeof MapView> = new OnDemand(() => import('./map-view.js'));
