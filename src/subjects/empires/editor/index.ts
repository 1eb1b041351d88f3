import { css } from 'lit';
import { playAll } from '../../../core/game.js';
import { defineEditor, type Attributes, type Editor } from '../../../kit/editor/editor.js';
import type { Translate } from '../../../kit/language/localizer.js';
import { sentences } from '../../../kit/views.js';
import { LEVELS } from '../engine/computer/choose.js';
import { createGame, type EmpiresGame } from '../engine/game.js';
import { readMove } from '../engine/moves.js';
import { outlookAfter } from '../engine/outlook.js';
import type { EmpiresQuestion } from '../puzzle/question.js';
import { needsMap } from '../table/scene.js';
import { isCrowd } from '../table/standing.js';
import { tableStyles } from '../table/styles.js';
import { nameOfPlayer, Wording } from '../table/wording.js';
import { EmpiresArranger } from './arranger.js';
import './en.js';
import './ru.js';

const wideTable = css`
  .card-table {
    width: 100%;
    margin-inline: auto;
  }
`;

/** The game as a widget first shows it. Throws if the attributes are wrong. */
function gameOf(attributes: Attributes): EmpiresGame {
  const game = createGame(attributes);
  if (attributes.mode !== 'replay') playAll(game, attributes.moves);
  return game;
}

function describeTable(game: EmpiresGame, t: Translate): string {
  const { match } = game;
  const { deal, territory } = match;
  if (needsMap(deal)) return t('e-map', { columns: deal.columns, rows: deal.rows });
  const words = new Wording(match, t);
  const holding = (name: string, player: number) => {
    const cells = [...deal.values.keys()].filter((cell) => territory.owners[cell] === player);
    return `${nameOfPlayer(name, t)}, ${words.number(territory.totals[player])}: ${words.cells(cells) || '–'}.`;
  };
  return sentences(
    t('e-rows', { rows: game.layout }),
    ...(isCrowd(match) ? [] : game.players.map(holding)),
  );
}

const shared: Editor = {
  styles: [tableStyles, wideTable],
  arranger: (host) => new EmpiresArranger(host),
};

defineEditor('empires-puzzle', {
  ...shared,
  playedOn: {
    tag: 'empires-board',
    options: { variants: 'off', treaties: 'off' },
    reached(start, _state, moves) {
      const { layout, owners, turn, players } = gameOf({ ...start, moves, cards: 'open' });
      const order = players.join(' ');
      return { ...start, layout, owners, turn, order, moves: undefined, players: undefined };
    },
  },
  describe: (_state, t, { attributes }) => describeTable(gameOf(attributes), t),
  outcome(attributes, move, t) {
    const { match } = gameOf(attributes);
    const outlook = outlookAfter(match, readMove(match, move).cells ?? []);
    const words = new Wording(match, t);
    return sentences(words.total(outlook.total), ...words.neighbours(outlook));
  },
  writeOut: ({ position, player, goal, target }: EmpiresQuestion) => ({
    attributes: { ...position, turn: player, target: goal.usesTarget ? String(target) : undefined },
  }),
  picture: { legend: '.standing .who' },
});

defineEditor('empires-board', {
  ...shared,
  menus: { level: LEVELS },
  playedOn: {
    tag: 'empires-board',
    options: { variants: 'off' },
    // Recorded moves fit only the deal that they were played on.
    reached: (start, _state, moves) => ({
      ...start,
      moves,
      seed: start.seed ?? (start.layout === undefined ? '0' : undefined),
    }),
  },
  // With neither of these, each reader gets another deal.
  describe: (_state, t, { attributes }) =>
    (attributes.layout ?? attributes.seed) ? describeTable(gameOf(attributes), t) : '',
});
