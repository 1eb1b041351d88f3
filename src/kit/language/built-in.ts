import { shared as en } from '../messages/en.js';
import { shared as ru } from '../messages/ru.js';
import { addBuiltIn } from './registry.js';

addBuiltIn({ en, ru });
