import type { Translation } from '../language/messages.js';
import { addMessages } from '../language/registry.js';

addMessages<Translation<BoardletsMessages['kitHowToPlay']>>('ru', {
  'how-step': 'Шаг {step} из {count}.',
  'how-wrong': 'Не совсем.',
  'how-next': 'Дальше',
  'how-finish': 'Вернуться к игре',
});
