import { addMessages } from '../../kit/language/registry.js';
import { problems } from '../set/problems.js';

export const en = addMessages('en', {
  ...problems,
  'set-steps': 'Steps',
  'set-step': 'Step {number}',
  'set-step-of': 'Step {number} of {count}',
  'set-previous': 'Previous',
  'set-solved': 'solved',
  'set-progress': 'Solved {solved} of {count}',
  'set-results': 'Results',
  'set-complete': 'All solved!',
  'set-score': 'Score: {score} of {max}',
  'set-scoring': 'Each hint costs 30 points, and each wrong answer halves the rest.',
  'set-pass-mark': 'You have {percent}%, and the pass mark is {mark}%.',
  'set-flawless': 'No mistakes and no hints.',
  'set-puzzle': 'Puzzle {number}',
  'set-unsolved': 'Not solved yet.',
  'set-mistakes': 'Wrong answers: {answers}.',
  // An answer may hold commas of its own, so `Intl` cannot list them.
  'set-between': '; ',
  'set-unkept': { one: '{count} wrong answer.', other: '{count} wrong answers.' },
  'set-hints': { one: '{count} hint.', other: '{count} hints.' },
  'set-look-again': 'Look again',
  'set-restart': 'Start again',
  'set-confirm': 'Erase all your answers, points and games in this lesson?',
  'set-erase': 'Erase my progress',
  'set-name': 'Name:',
  'set-key': 'Answer key',
  'set-written': 'Your answer: {answer}',
  'set-unanswered': 'Not answered yet.',
  'set-own-words': 'in the pupil’s own words',
});

declare global {
  interface BoardletsMessages {
    lessons: typeof en;
  }
}
