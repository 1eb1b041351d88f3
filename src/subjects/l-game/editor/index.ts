import { css } from 'lit';
import { attempt, BoardletsError } from '../../../core/errors.js';
import {
  choiceFor,
  defineEditor,
  isOwnQuestion,
  type Attributes,
  type Editor,
} from '../../../kit/editor/editor.js';
import { gridStyles } from '../../../kit/grid/cell-grid.js';
import type { Translate } from '../../../kit/language/translator.js';
import { sentences } from '../../../kit/views.js';
import { grade } from '../engine/analysis.js';
import { LEVELS } from '../engine/computer.js';
import { createGame } from '../engine/game.js';
import { parseMove, parsePosition } from '../engine/notation.js';
import { PLAYERS, readRules, type Player } from '../engine/rules.js';
import { LGameQuestion } from '../puzzle/question.js';
import { handStyles } from '../table/hand-styles.js';
import { GOAL_WORDING } from '../puzzle/goals/wording.js';
import { describeOutcome, describePosition } from '../table/position-wording.js';
import { tableStyles } from '../table/styles.js';
import { describeMove } from '../table/wording.js';
import { drawDiagram } from '../table/drawing.js';
import { LGameArranger } from './arranger.js';
import './en.js';
import './en-exports.js';
import { boardSays, puzzleSays } from './says.js';
import { suggestMoves } from './suggestions.js';

const smallTable = css`
  .table {
    max-width: 19em;
  }
  .thumb .small {
    width: auto;
    max-width: 100%;
    max-height: 100%;
    height: 100%;
  }
`;

function describeRules(attributes: Attributes, t: Translate): string {
  const rules = readRules(attributes.rules);
  return rules === 'classic' ? '' : t(`l-rules-${rules}`);
}

/** Not every generated position can be won. */
const MOST_TRIES = 40;

interface State {
  position: string;
  turn: Player;
  result: unknown;
}

const shared: Editor<State> = {
  styles: [gridStyles, tableStyles, handStyles, smallTable],
  usual: () => ({ mode: 'play', goal: 'best', rules: 'classic', level: 'medium' }),
  notation: ['turn', 'marks', 'ghost'],
  arranger: (host) => new LGameArranger(host),
  draw({ attributes }, move) {
    const game = createGame(attributes);
    return drawDiagram(game.position, move === undefined ? move : parseMove(game.check(move)));
  },
  describe: ({ position }, t) => describePosition(parsePosition(position), t),
};

defineEditor('l-game-puzzle', {
  ...shared,
  says: puzzleSays,
  starter: () => ({
    attributes: { position: '..oR/B.oR/B.RR/BB..' },
    parts: ['d2 d3 c4 d4', 'b2 b3 c3 d3 c2-b1', 'b1 b2 b3 c3'].map(choiceFor),
  }),
  playedOn: {
    tag: 'l-game-board',
    reached: (start, { position, turn }: { position: string; turn: string }) => ({
      ...start,
      position,
      turn: turn === 'red' ? undefined : turn,
    }),
  },
  describeTask: ({ player, goalName, target }: LGameQuestion, t, item) =>
    sentences(
      t(`l-you-are-${player}`),
      !isOwnQuestion(item) && GOAL_WORDING[goalName].ask(t, target),
    ),
  describeRules: (_state, t, { attributes }) => describeRules(attributes, t),
  summarize: ({ player, goalName, target }: LGameQuestion, t) => ({
    question: GOAL_WORDING[goalName].ask(t, target),
    invitation: t(`l-invite-${player}`),
  }),
  suggest: suggestMoves,
  unused: ({ goal = 'best' }) => (goal === 'best' ? ['target'] : []),
  /** A goal that takes several moves is played on the board, so it gets a position and no choices. */
  generate({ goal, target, ...others }, make) {
    for (let tries = 1; ; tries++) {
      const item = make(others);
      Object.assign(item.attributes, { goal, target });
      if (!goal || goal === 'best') return item;
      const question = attempt(() => new LGameQuestion(item.attributes, []));
      if (!(question instanceof BoardletsError)) return { ...item, parts: [] };
      if (tries === MOST_TRIES) throw question;
    }
  },
  describeChoice: ({ attributes }, t) => describeMove(parseMove(attributes.move ?? ''), t),
  outcome(attributes, move, t) {
    const game = createGame(attributes);
    const graded = grade(game.position, parseMove(game.check(move)), game.setup.rules);
    if (graded.plies === null) return t('l-leads-to-draw');
    return `${describeOutcome(graded, game.turn, t)}.`;
  },
});

defineEditor('l-game-board', {
  ...shared,
  says: boardSays,
  playedOn: { tag: 'l-game-board' },
  describeRules: ({ turn, result }: State, t, { attributes }) =>
    sentences(
      !result && t('l-to-move', { player: t(turn) }),
      describeRules(attributes, t),
      attributes.marks && t('l-marks', { cells: attributes.marks }),
    ),
  summarize: (_board, t, { attributes }) => ({ rules: describeRules(attributes, t) }),
  menus: { level: LEVELS, turn: PLAYERS, computer: [...PLAYERS, 'all', 'none'] },
});
