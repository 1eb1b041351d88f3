import './messages/ru.js';

export { QuizQuestion } from './quiz-question.js';
