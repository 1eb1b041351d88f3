import { css } from 'lit';
import { subsetsOf } from '../../../core/subsets.js';
import { alternatives } from '../../../kit/classroom/alternatives.js';
import { paperAids, type PaperAid } from '../../../kit/classroom/aids.js';
import { sumOf } from '../engine/ordering.js';
import type { StrengthQuestion } from '../puzzle/question.js';
import './en.js';

const aid: PaperAid<StrengthQuestion> = {
  styles: css`
    @media print {
      .choices {
        display: flex;
        flex-wrap: wrap;
      }
      .choice {
        flex: 1 1 auto;
        grid-template-columns: auto;
      }
      .number {
        font-size: 1.6em;
      }
      .tile {
        min-height: 2em;
        border-width: 1px;
        font-size: 1.3em;
      }
    }
  `,
  legend: (_, t) => [t('s-paper-credit')],
  task: ({ goal }, t) => t(goal.picks === 'all' ? 's-write-order' : 's-write-cards'),
  describe: (question, move, t) => question.withTotal(question.read(move), t),
  key(question, t) {
    const { goal, numbers, best } = question;
    const right =
      goal.picks === 'some'
        ? subsetsOf(numbers).filter((cards) => sumOf(cards) === sumOf(best))
        : [best];
    return alternatives(
      right.map((answer) => question.withTotal(answer, t)),
      t,
    );
  },
};

paperAids.set('digit-strength-puzzle', aid);
