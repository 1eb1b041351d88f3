// The build adds this to the board in the loader's files, and nowhere else.
import { offerFetched } from '../../../kit/how-to-play/fetched.js';

offerFetched('l-game-board', () => import('./l-game-tutorial.js'));
