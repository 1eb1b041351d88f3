import '../strength.js';
import './global.js';
