import { addMessages, type Translation } from '../../../kit/index.js';

addMessages<Translation<BoardletsMessages['quiz']>>('ru', {
  'no-prompt': 'напишите вопрос в <puzzle-prompt>',
  'no-choice-text': 'напишите ответ внутри варианта; атрибут move здесь не нужен',
  'no-right-choice': 'отметьте хотя бы один вариант как верный',
  'not-for-type': 'нельзя использовать в вопросе типа «{type}»',
  'needs-solution': 'для вопроса типа «number» нужно верное число',
  'not-a-number': '«{text}» — не число вроде 12, -0,5 или 3/4',
  'two-readings': '«{text}» можно понять двояко; напишите {decimal} или {whole}',
  'too-precise': 'в числе может быть не больше {limit} цифр',
  'negative-tolerance': 'не может быть меньше 0',
  'no-answer': 'ответа пока нет',
  'answer-too-long': 'в ответе может быть не больше {limit} знаков',
  'q-tick-all': 'Отметьте все верные ответы.',
  'q-your-number': 'Ваш ответ числом',
  'q-your-words': 'Ваш ответ своими словами. Баллы за него не ставятся.',
  'q-keep': 'Ответить',
  'q-cannot-check': 'Ответ не принят: {cause}.',
  'q-some-wrong': 'Среди отмеченных ответов есть неверный.',
  'q-some-missing': 'Всё отмеченное верно, но есть и другие верные ответы.',
  'q-hint-count': 'Верных ответов: {count}.',
  'q-hint-answer': 'Ответ: {answer}.',
});
