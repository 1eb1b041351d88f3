import { errorsOf } from '../../kit/index.js';

export const problems = {
  'no-prompt': 'write the question in a <puzzle-prompt>',
  'no-type': 'give it choices, or a number as its solution, or type="text" for an answer in words',
  'unclosed-choice': 'one choice is inside another; end each with </puzzle-choice>',
  'same-text': 'this has the same words as choice {other}',
  'no-choice-text':
    'write the answer as the choice’s content; a quiz question’s choice has no move',
  'no-right-choice': 'mark at least one choice as correct',
  'not-for-type': 'this cannot be used in a question of the type “{type}”',
  'needs-solution': 'a question of the type “number” needs the right number',
  'not-a-number': '“{text}” is not a number such as 12, -0.5 or 3/4',
  'two-readings': '“{text}” can be read in two ways; write either {decimal} or {whole}',
  'too-precise': 'a number can have at most {limit} digits',
  'negative-tolerance': 'this cannot be below 0',
  'no-answer': 'there is no answer yet',
  'answer-too-long': 'an answer can have at most {limit} characters',
};

export const problem = errorsOf(problems);
