import { addMessages } from '../../../kit/language/registry.js';

export const en = addMessages('en', {
  'r-title': 'Class report',
  'r-language': 'Language',
  'r-lesson': 'Lesson',
  'r-open-first': 'First, open the lesson',
  'r-open-how':
    'Choose the lesson’s HTML file, drop it on this page, or paste its snippet or its link from the builder. The Class report button in the teacher’s copy of a lesson does this for you.',
  'r-collect': 'Collect the codes',
  'r-collect-how':
    'Paste anything that holds them, such as a spreadsheet, a chat or mail. You can also drop files or pictures of QR codes on this page.',
  'r-paste': 'Paste here',
  'r-read': 'Read it',
  'r-choose': 'Choose files',
  'r-camera': 'Use the camera',
  'r-camera-off': 'Stop the camera',
  'r-camera-on': 'Hold up each screen in turn, so that its square fills about half of the picture.',
  'r-camera-refused':
    'This page is not allowed to use the camera. Allow it in the browser’s address bar, and try again.',
  'r-camera-missing': 'No camera was found, or another program is using it.',
  'r-camera-insecure':
    'The camera works only when this page is a file on your disk, or has an address that starts with https.',
  'r-scanned': 'The code from {name} has been read.',
  'r-scanned-before': 'The code from {name} is here already.',
  'r-added': { one: 'One new code.', other: '{count} new codes.' },
  'r-known': { one: 'One code was here already.', other: '{count} codes were here already.' },
  'r-unread': { one: 'One code cannot be read.', other: '{count} codes cannot be read.' },
  'r-opened': 'The lesson “{title}” is open.',
  'r-opened-several': 'That page has {count} lessons. Choose one from the list.',
  'r-nothing': 'There is no code and no lesson in that. A code starts with BDLCODE.',
  'r-nothing-in': 'There is no code and no lesson in “{file}”.',
  'r-only-address':
    'This page cannot fetch a lesson from its address. Open the lesson with ?answer-key at the end of that address, and press Class report there.',
  'r-cannot-open': 'The lesson cannot be opened: {cause}.',
  'r-bad-file': '“{file}” cannot be read: it is damaged, or too large.',
  'r-no-questions': 'That lesson has no questions.',
  'r-waiting': {
    one: 'One code is waiting for its lesson.',
    other: '{count} codes are waiting for their lesson.',
  },
  'r-preparing': 'Opening the lesson…',
  'r-summary': {
    one: 'One pupil has handed in, with {percent}% of the points.',
    other: '{count} pupils have handed in, with {percent}% of the points on average.',
  },
  'r-nobody': 'Nobody has handed in this lesson yet.',

  'r-notices': {
    one: 'One thing needs your attention',
    other: '{count} things need your attention',
  },
  'r-damaged':
    'The code that starts with {start} is damaged or cut short, and does not count. Ask for it again.',
  'r-damaged-of':
    'A code is damaged or cut short, and does not count. It seems to be from {name}: ask for it again.',
  'r-newer':
    'The code that starts with {start} needs a newer copy of this page, and does not count.',
  'r-dismiss': 'Dismiss',
  'r-second':
    '{name} handed in {count} codes. The latest counts, with {score} points; the one before it had {before}.',
  'r-restarted': 'The lesson was started again in between.',
  'r-use-earlier': 'Count the earlier one',
  'r-namesakes':
    '{names} have the same name. They count as different pupils, since their codes come from different browsers.',
  'r-join': 'They are one pupil',
  'r-part': 'They are different pupils',
  'r-edited':
    'These pupils had another edition of the lesson, so only the questions that are still the same count: {names}.',
  'r-strangers':
    'These codes are from another lesson, and will count when you open that one: {names}.',
  'r-set-aside': 'These codes are set aside: {names}.',
  'r-restore': 'Count them again',

  'r-pupils': 'Pupils and questions',
  'r-pupil': 'Pupil',
  'r-hidden-name': 'Pupil {number}',
  'r-hide-names': 'Hide the names',
  'r-order': 'Order',
  'r-by-name': 'By name',
  'r-by-score': 'Lowest score first',
  'r-score': 'Score',
  'r-grid-how':
    'Choose a cell to see that answer, or a number to see all the answers to that question.',
  'r-full': 'right at the first try',
  'r-part-marks': 'points after a mistake or a hint',
  'r-points': { one: '{count} point', other: '{count} points' },
  'r-unsolved': 'tried, but not solved',
  'r-untried': 'not tried',
  'r-written': 'answered in words',
  'r-not-asked': 'not asked',
  'r-hardest': 'The hardest questions',
  'r-none-hard': 'Everyone who tried a question got it right at the first try.',
  'r-right-at-once':
    '{right} of {tried} were right at the first try, and the average is {mean} points.',
  'r-own-question': 'Each pupil had a question of their own.',
  'r-misconceptions': 'Misconceptions',
  'r-no-misconceptions':
    'No wrong answer fits a known misconception. Only some kinds of question can show one.',
  'r-holders': { one: '{count} pupil', other: '{count} pupils' },
  'r-evidence': { one: '{name}: {count} answer', other: '{name}: {count} answers' },
  'r-misconceptions-how':
    'Beside each name is the number of wrong answers that fit the mistaken rule. A single one may be just a slip.',

  'r-attempt': 'Answer {number}',
  'r-after-hints': { one: 'after {count} hint', other: 'after {count} hints' },
  'r-fits': 'This answer fits the mistaken rule “{rule}”.',
  'r-no-board': 'This page cannot draw this kind of question.',
  'r-first-answers': 'First answers',
  'r-previous-pupil': 'Previous pupil',
  'r-next-pupil': 'Next pupil',
  'r-handed-in': 'Handed in {time}.',
  'r-put-aside': 'Set this pupil aside',

  'r-keep': 'Keep or erase',
  'r-csv': 'Save as CSV',
  'r-separator': 'Between columns',
  'r-commas': 'Commas',
  'r-semicolons': 'Semicolons',
  'r-erase': 'Erase the class',
  'r-erase-all': 'Erase every code, name and lesson from this browser?',
  'r-erase-now': 'Erase everything',
  'r-erased': 'Everything is erased.',
  'r-not-saving':
    'This class will be lost when the page is closed, because the browser’s storage is full, switched off or holds other work. Save it as CSV.',
  'r-private':
    'Nothing leaves this computer. The class stays in this browser until you erase it. To bring it back after that, open its lesson and drop the CSV here.',
  'r-unsigned':
    'A code is checked for damage, but it is not signed. Anyone can type any name, and a pupil who can program could make up a code. Use it to see who needs help, and not for an exam.',
  'r-csv-name': 'Name',
  'r-csv-out-of': 'Out of',
  'r-csv-percent': 'Percent',
  'r-csv-time': 'Handed in',
  'r-csv-answers': 'Puzzle {number}: answers',
  'r-csv-code': 'Code',
  'r-choose-pupil': 'Choose a name to see that pupil’s question.',
  'r-lesson-opened': '{title} (opened {time})',
});

declare global {
  interface BoardletsMessages {
    classReport: typeof en;
  }
}
