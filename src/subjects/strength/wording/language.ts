import { strength as en } from '../messages/en.js';
import { strength as ru } from '../messages/ru.js';
import { addBuiltIn } from '../../../kit/language/registry.js';

addBuiltIn({ en, ru });
