import { css } from 'lit';
import { defineEditor, type Editor } from '../../../kit/editor/editor.js';
import { gridStyles } from '../../../kit/grid/cell-grid.js';
import { grade } from '../engine/analysis.js';
import { LEVELS } from '../engine/computer.js';
import { createGame } from '../engine/game.js';
import { parseMove, parsePosition } from '../engine/notation.js';
import { PLAYERS } from '../engine/rules.js';
import { tableStyles } from '../table/styles.js';
import { describeMove, describeOutcome, describePosition } from '../table/wording.js';
import { LGameArranger } from './arranger.js';
import './en.js';
import './ru.js';

const smallTable = css`
  .table {
    max-width: 16em;
  }
`;

const shared: Editor<{ position: string }> = {
  styles: [gridStyles, tableStyles, smallTable],
  arranger: (host) => new LGameArranger(host),
  describe: ({ position }, t) => describePosition(parsePosition(position), t),
};

defineEditor('l-game-puzzle', {
  ...shared,
  playedOn: {
    tag: 'l-game-board',
    reached: (start, { position, turn }: { position: string; turn: string }) => ({
      ...start,
      position,
      turn: turn === 'red' ? undefined : turn,
    }),
  },
  describeChoice: ({ attributes }, t) => describeMove(parseMove(attributes.move ?? ''), t),
  outcome(attributes, move, t) {
    const game = createGame(attributes);
    const graded = grade(game.position, parseMove(game.check(move)), game.setup.rules);
    return `${describeOutcome(graded, game.turn, t)}.`;
  },
});

defineEditor('l-game-board', {
  ...shared,
  playedOn: { tag: 'l-game-board' },
  menus: { level: LEVELS, turn: PLAYERS, computer: [...PLAYERS, 'all', 'none'] },
});
