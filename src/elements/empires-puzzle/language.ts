import { empiresPuzzle as en } from '../../locales/en/empires-puzzle.js';
import { empiresPuzzle as ru } from '../../locales/ru/empires-puzzle.js';
import { addBuiltIn } from '../../ui/language/registry.js';

addBuiltIn({ en, ru });
