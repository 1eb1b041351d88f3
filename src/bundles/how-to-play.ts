import '../how-to-play.js';
