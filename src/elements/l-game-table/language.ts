import { lGame as en } from '../../locales/en/l-game.js';
import { lGame as ru } from '../../locales/ru/l-game.js';
import { addBuiltIn } from '../../ui/language/registry.js';

addBuiltIn({ en, ru });
