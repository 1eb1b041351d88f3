import type { GoalWording } from './goal.js';

/** Stands in for the goal where the author has marked the right choice. */
export const judgement: GoalWording = {
  ask: ({ words }) => words.t('e-ask-best'),
  hints: ({ words }) => [words.t('e-hint-for-safe')],
  fault: ({ words }, outlook) => words.neighbours(outlook)[0],
  explain: ({ words }, outlook) => [
    words.total(outlook.total),
    words.neighbours(outlook).join(' '),
  ],
};
