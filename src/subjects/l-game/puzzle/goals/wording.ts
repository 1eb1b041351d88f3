// What is said of each goal. A puzzle with choices has only `best`, and need not load this.
import type { Translate } from '../../../../kit/language/translator.js';
import type { GradedMove } from '../../engine/analysis.js';
import type { GoalName } from './index.js';

interface GoalWording {
  ask(t: Translate, target: number): string;
  /** What to say before each of the reader's moves. */
  remind?(t: Translate, movesLeft: number): string | false;
  /** Why the goal is met or missed, if the solver's usual reason would not say. */
  explain?(t: Translate, last: GradedMove, target: number, correct: boolean): string | false;
}

export const GOAL_WORDING: Record<GoalName, GoalWording> = {
  best: { ask: (t) => t('l-ask-best') },
  win: {
    ask: (t, count) => t(count < Infinity ? 'l-ask-win-in' : 'l-ask-win', { count }),
    remind: (t, count) => count < Infinity && t('l-moves-left', { count }),
    explain: (t, { outcome }, count, correct) =>
      !correct && outcome === 'win' && t('l-why-slow', { count }),
  },
  survive: {
    ask: (t, count) => t('l-ask-survive', { count }),
    remind: (t, count) => t('l-moves-left', { count }),
    explain: (t, { plies }, count, correct) =>
      correct && plies !== 1 && t('l-why-survived', { count }),
  },
};
