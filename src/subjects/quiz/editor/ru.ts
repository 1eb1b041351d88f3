import { addMessages, type Translation } from '../../../kit/index.js';

addMessages<Translation<BoardletsMessages['quizEditor']>>('ru', {
  'kind-quiz-question': 'Обычный вопрос',
  'option-type': 'Вид ответа',
  'option-solution': 'Верное число',
  'option-tolerance': 'Допустимое отклонение',
  'option-hint': 'Первая подсказка',
  'option-feedback': 'Слова после ответа',
  'option-name': 'Имя для сохранения',
  'value-single': 'Один вариант',
  'value-multiple': 'Несколько вариантов',
  'value-number': 'Число',
  'value-text': 'Текст, без баллов',
  'q-sample': 'Какое из этих чисел чётное?',
  'q-choice': 'Вариант {label}',
  'q-choice-text': 'Текст',
  'q-choice-feedback': 'Пояснение',
  'q-is-right': 'Это верный ответ',
  'q-add-choice': 'Добавить вариант',
  'q-remove-choice': 'Удалить',
  'q-about-text':
    'Читатель пишет ответ. Чтобы он сохранился до следующего раза, добавьте вопрос в набор и заполните «Ключ сохранения».',
});
