import { empiresPuzzle as en } from '../messages/en-puzzle.js';
import { empiresPuzzle as ru } from '../messages/ru-puzzle.js';
import { addBuiltIn } from '../../../kit/language/registry.js';

addBuiltIn({ en, ru });
