import { addMessages } from '../../../kit/language/registry.js';

export const en = addMessages('en', {
  'scorm-no-platform':
    'This lesson is not connected to a learning platform, so your results are not recorded.',
  'scorm-unreached':
    'The learning platform did not answer. Your earlier work has not been loaded, and nothing is being recorded.',
  'scorm-no-credit':
    'This is a preview or a review. You can practise, but nothing that you do now is recorded.',
  'scorm-unsent':
    'Your latest work has not reached the learning platform. Keep this page open, check your connection and try again.',
  'scorm-unreadable':
    'Your earlier work could not be opened. Your score is still recorded, but you will not be able to carry on from here next time.',
  'scorm-too-long':
    'The learning platform has no room for more of your progress. Your score is still recorded, so try to finish in this visit.',
  'scorm-words-cut':
    'Your written answers are too long for the learning platform, which will keep only part of them. Shorten them, or keep a copy.',
  'scorm-answers-unsent':
    'Your score and progress are saved, but some details have not reached your teacher’s report.',
  'scorm-ended':
    'This visit has ended, so nothing more is recorded. Open the lesson again from your course.',
  'scorm-retry': 'Try again',
  'scorm-replace': 'Replace my earlier work',
  'scorm-trying': 'Trying…',
});

declare global {
  interface BoardletsMessages {
    scorm: typeof en;
  }
}
