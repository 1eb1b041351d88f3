import { registerTranslation } from '../kit/language/registry.js';
import { expose } from './expose.js';

expose({ registerTranslation });
