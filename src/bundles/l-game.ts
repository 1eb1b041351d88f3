import '../l-game.js';
import './global.js';
