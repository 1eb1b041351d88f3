import '../empires.js';
import './shared/global.js';
