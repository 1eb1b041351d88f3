import { registerTranslation } from '../../kit/language/translation.js';
import { expose } from './expose.js';

expose({ registerTranslation });
