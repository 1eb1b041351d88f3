import '../l-game.js';
import './shared/global.js';
