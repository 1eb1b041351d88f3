import '../empires.js';
import './global.js';
