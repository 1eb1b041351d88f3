import { answering, hinting, widgetStories } from './support/widget-stories.js';

export default { title: 'Lessons/Quiz question', ...widgetStories('quiz-question') };

const one = {
  children: `<puzzle-prompt>Why is 49 stronger than 129?</puzzle-prompt>
<puzzle-choice feedback="Size plays no part.">It is smaller.</puzzle-choice>
<puzzle-choice correct feedback="Only the next digit is left to decide.">The nines tie, and 4 beats 2.</puzzle-choice>
<puzzle-choice>It has fewer digits.</puzzle-choice>`,
};
const several = {
  children: `<puzzle-prompt>Which of these beat 38?</puzzle-prompt>
<puzzle-choice correct>9</puzzle-choice>
<puzzle-choice feedback="It ends in 0.">100</puzzle-choice>
<puzzle-choice correct>48</puzzle-choice>`,
};
const number = {
  solution: '0.94',
  hint: 'Mirror the digits behind the point.',
  children: '<puzzle-prompt>What is the strength of 49?</puzzle-prompt>',
};
const words = {
  type: 'text',
  children: '<puzzle-prompt>Explain why 0 is the weakest number.</puzzle-prompt>',
};

export const OneChoice = { args: one };

export const OneChoiceWrong = { args: one, play: answering('A') };

export const SeveralChoices = { args: several };

export const SeveralChoicesWrong = { args: several, play: answering('A B') };

export const TypedNumber = { args: number, play: hinting(1) };

export const TypedNumberRight = { args: number, play: answering('0.94') };

export const OwnWords = { args: words };

export const OwnWordsGiven = { args: words, play: answering('Any other has a digit above 0.') };
