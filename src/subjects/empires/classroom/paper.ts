import { css } from 'lit';
import { cellName } from '../../../core/cells.js';
import { paperAids, type PaperAid } from '../../../kit/classroom/aids.js';
import { subsetsOf } from '../../../core/subsets.js';
import { alternatives } from '../../../kit/classroom/alternatives.js';
import type { Translate } from '../../../kit/language/translator.js';
import { totalWith } from '../engine/total.js';
import type { EmpiresQuestion } from '../puzzle/question.js';
import './en.js';
import { sumFor } from './sums.js';

/** Every capture among this many cards can be judged. No puzzle on denial has more. */
const MOST_JUDGED = 10;
/** For the other goals, a right capture has the total of the best, which is quick to check. */
const MOST_ADDED = 14;

const moveOf = ({ game }: EmpiresQuestion, cells: readonly number[]) =>
  cells.map((cell) => cellName(cell, game.match.deal.columns)).join(' ');

function describe(question: EmpiresQuestion, move: string, t: Translate): string {
  const { terms, total } = sumFor(question.game.match, question.read(move));
  return t('e-key-capture', { cells: move, sum: terms, total });
}

const styles = css`
  @media print {
    .columns {
      justify-content: start;
      gap: 0.4em 0.8em;
    }
    .card-table {
      flex: 0 1 calc(var(--widest) * 0.6);
    }
    .columns .panel {
      flex-basis: 10em;
      gap: 0.3em;
    }
    .choices {
      gap: 0.25em;
    }
    .choice {
      padding: 0 0.4em;
    }
    .choice .label {
      flex-basis: 1.2em;
    }
    .hand {
      flex-basis: calc(var(--across) * 3.2em);
    }
    .face {
      stroke: #0006;
    }
    .back {
      fill: #ddd;
    }
    .territory,
    .owned .face {
      stroke-width: 1.5;
    }
    /* Two thin lines, in place of a thick one. */
    .ring-edge {
      stroke: #000;
      stroke-width: 5;
    }
    .ring {
      stroke: #fff;
      stroke-width: 2.5;
    }
    .token .banner {
      fill: none;
    }
    .token .emblem {
      fill: #000;
    }
  }
`;

const aid: PaperAid<EmpiresQuestion> = {
  styles,
  legend: ({ game, goalName }, t) => [
    t(game.match.deal.cards ? 'e-paper-cards' : 'e-paper-grid'),
    ...(goalName === 'safe' ? [t('e-paper-safe')] : []),
  ],
  task: (_, t) => t('e-write-cells'),
  describe,
  key(question, t) {
    const { match } = question.game;
    const takeable = match.territory.takeable(match.player).toSorted((a, b) => a - b);
    if (takeable.length > MOST_ADDED)
      return t('e-key-others', { answer: describe(question, question.solution, t) });
    const best = totalWith(match, question.best);
    const right = subsetsOf(takeable)
      .filter((cells) => takeable.length <= MOST_JUDGED || totalWith(match, cells) === best)
      .map((cells) => moveOf(question, cells))
      .filter((move) => question.judge([move]));
    // Where every answer has one total, the first shows its sum and the others need only their cells.
    const isOneTotal = right.every((move) => totalWith(match, question.read(move)) === best);
    return alternatives(
      right.map((move, index) => (isOneTotal && index > 0 ? move : describe(question, move, t))),
      t,
    );
  },
};

paperAids.set('empires-puzzle', aid);
