import '../index.js';
import './global.js';
