// The tables of one language compress far better side by side.
import '../kit/messages/ru.js';
import '../lessons/messages/ru.js';
import '../subjects/empires/messages/ru.js';
import '../subjects/l-game/messages/ru.js';
import '../subjects/quiz/messages/ru.js';
import '../subjects/strength/messages/ru.js';

import '../index.js';
import './shared/global.js';
