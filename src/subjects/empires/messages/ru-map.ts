import type { Translation } from '../../../kit/language/messages.js';
import { addMessages } from '../../../kit/language/registry.js';

addMessages<Translation<BoardletsMessages['empiresMap']>>('ru', {
  'e-selected': 'выбрана',
  'e-map': 'Карта {columns} на {rows}.',
  'e-map-view-keys': 'Стрелки ведут по клеткам, [+] и [−] меняют масштаб.',
  'e-map-keys': '[Enter] выбирает клетку, [N] находит следующую доступную.',
  'e-map-home-key': '[H] находит вашу империю.',
  'e-home': 'Найти вашу империю',
  'e-zoom-in': 'Крупнее',
  'e-zoom-out': 'Мельче',
});
