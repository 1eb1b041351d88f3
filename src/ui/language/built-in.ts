import { shared as en } from '../../locales/en/shared.js';
import { shared as ru } from '../../locales/ru/shared.js';
import { addBuiltIn } from './registry.js';

addBuiltIn({ en, ru });
