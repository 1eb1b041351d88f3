// The build adds this to the board in the loader's files, and nowhere else.
import { offerFetched } from '../../../kit/how-to-play/fetched.js';

offerFetched('empires-board', () => import('./empires-tutorial.js'));
