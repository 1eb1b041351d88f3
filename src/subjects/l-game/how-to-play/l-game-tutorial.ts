import { offerSteps } from '../../../kit/how-to-play/practice.js';
import './en.js';
import { steps } from './steps.js';

offerSteps('l-game-board', steps);
