// Importing this gives each game's board its How to play button. It defines no element.
import './subjects/empires/how-to-play/empires-tutorial.js';
import './subjects/l-game/how-to-play/l-game-tutorial.js';
