import { registerTranslation } from '../ui/language/registry.js';
import { expose } from './expose.js';

expose({ registerTranslation });
