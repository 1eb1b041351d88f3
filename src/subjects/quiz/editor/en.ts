import { addMessages } from '../../../kit/index.js';

export const en = addMessages('en', {
  'kind-quiz-question': 'Quiz question',
  'about-quiz-question': 'Any question, with choices, a number or words.',
  'option-type': 'Type of answer',
  'option-solution': 'The right number',
  'option-tolerance': 'It may be off by',
  'option-hint': 'First hint',
  'option-feedback': 'Closing remark',
  'option-name': 'Name for saved progress',
  'value-single': 'One choice',
  'value-multiple': 'Several choices',
  'value-number': 'A number',
  'value-text': 'Words, not scored',
  'q-sample': 'Which of these numbers is even?',
  'q-choice': 'Choice {label}',
  'q-choice-text': 'Text',
  'q-choice-feedback': 'Feedback',
  'q-is-right': 'This answer is right',
  'q-add-choice': 'Add a choice',
  'q-move-up': 'Move up',
  'q-move-down': 'Move down',
  'q-remove-choice': 'Remove',
  'q-about-text':
    'The reader writes an answer. To keep it for their next visit, put the question in a lesson.',
  'q-choices-gone': 'This type of answer has no choices, so yours are removed.',
  'cause-no-prompt': 'write the question',
  'cause-no-type': 'add some choices, or choose another type of answer',
  'cause-no-choice-text': 'write the text of this choice',
  'cause-no-right-choice': 'tick at least one answer as right',
  'cause-not-for-type': 'this does not go with the type of answer that is chosen',
  'cause-two-readings':
    'this number can be read in two ways; write a whole number with no sign in it, and decimals with the sign of the readers’ language',
  'cause-needs-solution': 'fill this in',
});

declare global {
  interface BoardletsMessages {
    quizEditor: typeof en;
  }
}
