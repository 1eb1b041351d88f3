export { QuizQuestion } from './quiz-question.js';
