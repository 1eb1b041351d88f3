import type { Translation } from '../../../kit/language/messages.js';
import { addMessages } from '../../../kit/language/registry.js';

addMessages<Translation<BoardletsMessages['strengthEditor']>>('ru', {
  'kind-digit-strength-puzzle': 'Вопрос о силе чисел',
  'kind-digit-strength': 'Модель силы чисел',
  's-numbers': 'Числа через пробел',
  's-numbers-are': 'Числа: {numbers}.',
  'option-numbers': 'Числа',
  'option-task': 'Задание',
  'value-stronger': 'Что сильнее',
  'value-order': 'Упорядочить',
  'value-build': 'Собрать сумму',
  'value-compare': 'Сравнение',
  'value-line': 'Две оси',
  'value-chart': 'Таблица сотни',
});
