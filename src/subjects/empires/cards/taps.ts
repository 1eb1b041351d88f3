import { Gesture } from '../../../kit/grid/gesture.js';
import { tapCode } from './on-demand.js';

tapCode.value = Gesture;
