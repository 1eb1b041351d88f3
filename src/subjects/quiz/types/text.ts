import { isGiven } from '../../../kit/index.js';
import { problem } from '../problems.js';
import type { QuizType } from './type.js';

const LONGEST_ANSWER = 2000;

/** The reader explains in their own words, which are kept and not scored. */
export const text: QuizType = {
  takes: [],
  read: () => ({
    answerType: 'text',
    choices: [],
    identity: null,
    check(words: unknown) {
      if (typeof words !== 'string' || !isGiven(words)) throw problem('no-answer');
      if (words.length > LONGEST_ANSWER)
        throw problem('answer-too-long', { limit: LONGEST_ANSWER });
      return words.trim();
    },
    judge: () => true,
  }),
};
