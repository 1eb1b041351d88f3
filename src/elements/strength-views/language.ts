import { strength as en } from '../../locales/en/strength.js';
import { strength as ru } from '../../locales/ru/strength.js';
import { addBuiltIn } from '../../ui/language/registry.js';

addBuiltIn({ en, ru });
