import { empires as en } from '../../locales/en/empires.js';
import { empires as ru } from '../../locales/ru/empires.js';
import { addBuiltIn } from '../../ui/language/registry.js';

addBuiltIn({ en, ru });
