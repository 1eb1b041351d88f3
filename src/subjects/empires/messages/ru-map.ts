import type { Translation } from '../../../kit/language/messages.js';
import { addMessages } from '../../../kit/language/registry.js';

addMessages<Translation<BoardletsMessages['empiresMap']>>('ru', {
  'e-selected': 'выбрана',
  'e-map': 'Карта {columns} на {rows}.',
  'e-map-keys':
    'Стрелки — по клеткам, Enter — выбор, N — следующая доступная, плюс и минус — масштаб.',
  'e-zoom-in': 'Крупнее',
  'e-zoom-out': 'Мельче',
});
