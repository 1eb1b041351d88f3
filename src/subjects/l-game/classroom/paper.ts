import { css } from 'lit';
import { paperAids, type PaperAid } from '../../../kit/classroom/aids.js';
import { alternatives } from '../../../kit/classroom/alternatives.js';
import type { Translate } from '../../../kit/language/translator.js';
import { namesOf } from '../engine/board.js';
import { formatMove } from '../engine/notation.js';
import { legalMoves } from '../engine/rules.js';
import type { LGameQuestion } from '../puzzle/question.js';
import './en.js';

/** For each right place for the L, what the discs may do; or what they may not, if that is shorter. */
function key(question: LGameQuestion, t: Translate): string {
  const { position, setup } = question.start;
  const moves = legalMoves(position, setup.rules);
  const lines = [...new Set(moves.map(({ piece }) => namesOf(piece)))].flatMap((cells) => {
    const own = moves.filter(({ piece }) => namesOf(piece) === cells).map(formatMove);
    const wrong = own.filter((move) => question.judge([move]) === false);
    const right = own.filter((move) => !wrong.includes(move));
    if (right.length === 0) return [];
    if (wrong.length === 0) return t('l-key-any', { cells });
    const isShorter = wrong.length < right.length;
    const discs = (isShorter ? wrong : right).map(
      (move) => move.slice(cells.length + 1) || t('l-key-no-disc'),
    );
    return t(isShorter ? 'l-key-except' : 'l-key-discs', { cells, discs: discs.join(' / ') });
  });
  return alternatives(lines, t);
}

const styles = css`
  @media print {
    .stage .scene {
      grid-template-columns: 9em minmax(0, 1fr);
      gap: 0.4em 0.8em;
      align-items: center;
    }
    .scene .words {
      align-self: end;
    }
    .scene .table {
      grid-area: 1/1/3;
      margin-top: 0.3em;
    }
    .scene .panel {
      grid-area: 2/2;
      align-self: start;
    }
    .choices {
      --choice-width: 4em;
      grid-area: 3/1/4/3;
      max-width: 21em;
      gap: 0.25em;
    }
    .choice {
      padding: 0.15em;
    }
    /* A pupil writes a move with these. */
    .art text {
      font-size: 36px;
      opacity: 1;
    }
    .blue .body {
      fill-opacity: 0.35;
    }
    .small .piece {
      stroke-width: 5;
    }
    .red .body {
      fill: none;
    }
  }
`;

const aid: PaperAid<LGameQuestion> = {
  styles,
  legend: (_, t) => [t('l-paper-marks')],
  task: ({ goal }, t) => t(goal.isOneMove ? 'l-write-move' : 'l-write-first'),
  describe: (_, move) => move,
  key,
};

paperAids.set('l-game-puzzle', aid);
