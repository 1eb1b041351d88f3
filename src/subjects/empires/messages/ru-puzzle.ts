import type { empiresPuzzle as english } from './en-puzzle.js';
import type { Translation } from '../../../kit/language/messages.js';

export const empiresPuzzle: Translation<typeof english> = {
  'take-a-card': 'в ответе нужно взять хотя бы одну карту',
  'no-solution': 'ни один ответ не достигает этой цели',
  'needs-target': 'для цели «total» нужен target',
  'too-many-takeable': 'доступных карт — {count}, а предел для этой цели — {limit}',
  'e-you-are': 'Вы — {player}.',
  'e-ask-strongest': 'С какими картами ваша сумма станет самой сильной?',
  'e-ask-safe': 'Наберите как можно больше, но чтобы никто из соседей не был сильнее.',
  'e-ask-total': 'Доведите сумму ровно до {target}.',
  'e-ask-best': 'Какой ход лучший?',
  'e-tap-cards': 'Выберите среди выделенных карт те, что хотите взять.',
  'e-none-stronger': 'Сильнее ответа нет.',
  'e-one-stronger': 'Есть ответ сильнее.',
  'e-largest-safe': 'Больше без риска не набрать.',
  'e-larger-safe': 'Но без риска можно набрать и больше.',
  'e-target-is': 'А нужно {target}.',
  'e-hint-for-strongest':
    'Важнее всего последняя цифра. Можно получить сумму, которая кончается на {digit}.',
  'e-hint-for-safe':
    'Посмотрите, с кем вы будете граничить после хода и сколько у каждого останется.',
  'e-hint-for-total': 'Взятые карты должны дать в сумме {missing}.',
  'e-hint-total': 'Цель — {total}.',
  'e-hint-one': 'Начните с {cells}.',
  'e-hint-cells': 'Возьмите {cells}.',
};
