import { addMessages } from '../../kit/language/registry.js';
import { problems } from '../hand-in/problems.js';

export const en = addMessages('en', {
  ...problems,
  'c-who': 'Who is doing this lesson?',
  'c-name': 'Your name',
  'c-start': 'Start',
  'c-private': 'Your name and answers stay in this browser until you hand them in yourself.',
  'c-kept': 'The work of {name} is saved in this browser, under that name.',
  'c-known': 'Someone called {name} has already begun this lesson here. Is that you?',
  'c-its-me': 'Yes, carry on',
  'c-not-me': 'No, I am someone else',
  'c-name-taken': 'Another pupil here is called {name}. Add your surname, or its first letter.',
  'c-rename': 'Change the name',
  'c-save-name': 'Save the name',
  'c-working': 'Pupil: {name}',
  'c-next-pupil': 'Next pupil',
  'c-hand-in': 'Hand in',
  'c-code-of': 'The work of {name}',
  'c-code': 'Your code',
  'c-qr': 'Your code as a QR code',
  'c-how':
    'Nothing has been sent yet. Show this square to your teacher’s camera, or send them the code or the file.',
  'c-too-long':
    'Nothing has been sent yet. This code is too long for a camera, so send your teacher the code or the file.',
  'c-unfinished': {
    one: 'One question is not finished. You can go on, and hand in again.',
    other: '{count} questions are not finished. You can go on, and hand in again.',
  },
  'c-cannot-hand-in': 'There is no code yet: {cause}.',
  'c-copy': 'Copy the code',
  'c-copied': 'The code is copied. Paste it where your teacher has asked for it.',
  'c-not-copied': 'This browser could not copy the code. Select it, and copy it yourself.',
  'c-save-file': 'Save as a file',

  'c-practise': 'Practise my mistakes',
  'c-practice': 'Practice',
  'c-streak': 'Right in a row: {streak} of {goal}. Practice does not change your score.',
  'c-streak-lost':
    'Your run starts again from zero. Find the right answer, or go on to the next question.',
  'c-next-question': 'Next question',
  'c-stop': 'Stop practising',
  'c-practised': 'Three in a row. Well done!',
  'c-practise-more': 'Practise some more',

  'c-teacher': 'For the teacher',
  'c-present': 'Present',
  'c-report': 'Class report',
  'c-forget': 'Erase the pupils',
  'c-forget-all': {
    one: 'Erase the name and the work of the {count} pupil who has done this lesson in this browser?',
    other:
      'Erase the names and the work of the {count} pupils who have done this lesson in this browser?',
  },
  'c-forget-them': 'Erase their work',
  'c-slide': '{number} of {count}',
  'c-previous': 'Previous',
  'c-reveal': 'Reveal',
  'c-full-screen': 'Full screen',
  'c-exit': 'Exit',
  'c-hands': 'Show of hands',
  'c-hands-for': 'Hands for {label}',
  'c-one-more': 'One more for {label}',
  'c-one-fewer': 'One fewer for {label}',
  'c-hands-right': 'Right: {right} of {count} hands.',
  'c-may-think': 'Those who chose {label} may think: “{rule}”.',
  'c-teams': 'Teams',
  'c-team': 'Team {number}',
  'c-is-team': 'team',
  'c-teams-how': 'Name the teams. The computer plays any side that you leave blank.',
  'c-total-first': 'Teams work out their total before the board does',
  'c-play': 'Play',
  'c-total-of': '{team}: {terms} =',
  'c-total-wrong': 'It is not {total}. Add it up again.',
  'c-show-total': 'Show the total',
  'c-check': 'Check',

  'c-worksheets': 'Worksheets',
  'c-versions': 'Versions',
  'c-with-prose': 'Print the lesson’s text too',
  'c-with-key': 'Print the key last',
  'c-print': 'Print',
  'c-version': 'Version {letter}',
  'c-version-count': 'Type a number of versions from 1 to {limit}.',
  'c-preparing': 'Preparing version {letter}…',
  'c-ready': 'Versions A to {letter} are ready. Each letter always gives the same questions.',
  'c-ready-one': 'The sheet is ready.',
  'c-one-version': 'This lesson has no generated questions, so it has only one version.',
  'c-in-every-version': 'In every version',
  'c-type-name': 'Please type your name first.',
  'c-shorter-name': 'Please use a shorter name, of up to {limit} letters.',
  'c-someone-else': 'I am not {name}',
  'c-renaming':
    'Use this only to correct the name of {name}. The answers so far will move to the new name.',
  'c-the-answer': 'The answer:',
  'c-varying': '{count} of the {all} questions will differ from one version to the next.',
});

declare global {
  interface BoardletsMessages {
    classroom: typeof en;
  }
}
