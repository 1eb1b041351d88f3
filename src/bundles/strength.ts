import '../strength.js';
import './shared/global.js';
