import type { Setup } from '../../../core/game.js';
import type { Step, Steps, Verdict } from '../../../kit/how-to-play/step.js';
import type { Translate } from '../../../kit/language/translator.js';
import { sentences } from '../../../kit/views.js';
import type { LGameState } from '../board/l-game-board.js';
import { namesOf } from '../engine/board.js';
import { parsePosition, START } from '../engine/notation.js';
import { canMove, legalPlacements } from '../engine/rules.js';

type LStep = Step<LGameState>;

/** Blue's one way out is through c2, for as long as red stays on b2. */
const CORNERED = 'BBB./BR.o/oRRR/....';

const after = ({ position }: LGameState) => parsePosition(position, 'blue');

const right = (words: string): Verdict => ({ isRight: true, words, shown: { marks: '' } });
const wrong = (words: string): Verdict => ({ isRight: false, words });

const marking = (position: string, marks: string, t: Translate) => ({
  board: { position, marks },
  unseen: t('l-marks', { cells: marks }),
});

function moveL(t: Translate): LStep {
  // A beginner will repeat it in the real game, so it must not be one that loses at once.
  const cells = 'c1 c2 c3 d3';
  return {
    title: t('l-how-move-title'),
    task: t('l-how-move'),
    ...marking(START, cells, t),
    judge(state) {
      return namesOf(after(state).red) === cells
        ? right(t('l-how-move-right'))
        : wrong(t('l-how-move-wrong'));
    },
  };
}

function moveDisc(rules: Setup[string], t: Translate): LStep {
  const cell = 'a4';
  const rule =
    rules === 'forced-neutral'
      ? 'l-how-disc-must'
      : rules === 'both-neutrals'
        ? 'l-how-disc-both'
        : 'l-how-disc-may';
  return {
    title: t('l-how-disc-title'),
    task: sentences(t(rule), t('l-how-disc')),
    ...marking('o.RR/.B.R/.B.R/.BBo', cell, t),
    judge(state) {
      return namesOf(after(state).discs).includes(cell)
        ? right(t('l-how-disc-right'))
        : wrong(t('l-how-disc-wrong'));
    },
  };
}

function shutIn(isDiscForced: boolean, t: Translate): LStep {
  // Most moves of a disc would let blue out again, so the reader is told one that does not.
  const [task, marks] = isDiscForced
    ? [t('l-how-block-forced', { from: 'd2', to: 'd1' }), 'b2 c2 c3 c4']
    : [t('l-how-block'), 'b2 c2'];
  return {
    title: t('l-how-block-title'),
    task: sentences(t('l-how-aim'), task),
    ...marking(CORNERED, marks, t),
    judge(state) {
      const way = legalPlacements(after(state)).at(0);
      if (way === undefined) return right(t('l-how-block-right'));
      const cells = namesOf(way);
      return { ...wrong(t('l-how-block-wrong', { cells })), shown: { marks: cells } };
    },
  };
}

const leaveWayOut = (t: Translate): LStep => ({
  title: t('l-how-misere-title'),
  task: t('l-how-misere'),
  board: { position: CORNERED },
  judge(state) {
    return canMove(after(state)) ? right(t('l-how-misere-right')) : wrong(t('l-how-misere-wrong'));
  },
});

export const steps: Steps<LGameState> = ({ rules }, t) => {
  // Where a disc must move, the L alone is not a move.
  const isDiscForced = rules === 'forced-neutral';
  return [
    ...(isDiscForced ? [] : [moveL(t)]),
    moveDisc(rules, t),
    rules === 'misere' ? leaveWayOut(t) : shutIn(isDiscForced, t),
  ].map((step) => ({ ...step, board: { ...step.board, rules: String(rules) } }));
};
