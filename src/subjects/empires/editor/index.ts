import { css } from 'lit';
import { attempt } from '../../../core/errors.js';
import { choiceFor, defineEditor, isOwnQuestion, type Editor } from '../../../kit/editor/editor.js';
import { sentences } from '../../../kit/views.js';
import { drawTable } from '../cards/drawing.js';
import { LEVELS } from '../engine/computer/choose.js';
import { readGameName } from '../engine/deal.js';
import { readMove } from '../engine/moves.js';
import { outlookAfter } from '../engine/outlook.js';
import { drawChoice } from '../puzzle/choice-picture.js';
import type { EmpiresQuestion } from '../puzzle/question.js';
import { choosingStyles } from '../table/choosing-styles.js';
import { needsMap, plainScene } from '../table/scene.js';
import { tableStyles } from '../table/styles.js';
import { nameOfPlayer, Wording } from '../table/wording.js';
import { EmpiresArranger } from './arranger.js';
import './en.js';
import { asQueens, gameOf, isFixed, withGame } from './games.js';
import { describeRules, describeTable, describeVariants } from './in-words.js';
import './en-exports.js';
import { boardSays, puzzleSays } from './says.js';
import { suggestCaptures } from './suggestions.js';

const wideTable = css`
  .card-table {
    --stacked: 520px;
    width: 100%;
    margin-inline: auto;
  }
  .sandbox::part(scoreboard),
  .sandbox::part(chart) {
    display: none;
  }
  .thumb .cards {
    max-height: 100%;
  }
  .thumb .coordinates {
    display: none;
  }
  .thumb .hand {
    display: contents;
    fill: currentColor;
  }
  .thumb .hand svg {
    width: 100%;
    max-height: 100%;
  }
`;

/** A choice's cards stand in rows of this many. */
const ACROSS = 3;

const shared: Editor = {
  styles: [tableStyles, choosingStyles, wideTable],
  usual: ({ target, layout, size, values }) => ({
    mode: 'play',
    level: 'medium',
    goal: target ? 'total' : 'strongest',
    game: attempt(() => readGameName({ layout, size, values })) === 'empires' ? 'empires' : 'kings',
  }),
  notation: ['turn', 'order'],
  arranger: (host) => new EmpiresArranger(host),
  draw({ attributes }, move) {
    const { match } = gameOf(attributes);
    if (move === undefined) return needsMap(match.deal) ? undefined : drawTable(plainScene(match));
    const { cells = [] } = readMove(match, move);
    return cells.length > 0
      ? drawChoice(cells, Math.max(2, Math.min(ACROSS, cells.length)), plainScene(match))
      : undefined;
  },
  withOption: (attributes, name, value) =>
    name === 'game' ? withGame(attributes, value) : undefined,
};

defineEditor('empires-puzzle', {
  ...shared,
  says: puzzleSays,
  starter: () => ({
    attributes: {
      layout: 'QS KH 10D 2S / 8S 6D JD KC / 10C 3H 7C JK',
      owners: '. hearts* hearts clubs / . hearts . clubs* / . . . .',
      turn: 'hearts',
    },
    parts: ['a1 b3', 'd1 c2', 'c2 b3'].map(choiceFor),
  }),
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
  describeTask(question: EmpiresQuestion, t, item) {
    const { game, target, best, wording } = question;
    const words = new Wording(game.match, t);
    return sentences(
      t('e-you-are', { player: words.player(game.match.player) }),
      !isOwnQuestion(item) && wording.ask({ words, target, best }),
    );
  },
  describeRules: (_state, t, { attributes }) => describeRules(gameOf(attributes), t),
  summarize({ game, target, best, wording }: EmpiresQuestion, t) {
    const words = new Wording(game.match, t);
    return {
      question: wording.ask({ words, target, best }),
      rules: describeVariants(game, t),
      invitation: t('e-invite', {
        player: words.player(game.match.player),
        game: t(`e-option-${game.match.deal.game}`),
      }),
    };
  },
  suggest: suggestCaptures,
  unused: ({ goal }) => (goal === 'total' ? [] : ['target']),
  /** The generator deals Kings face up, and a target alone stands for the goal `total`. */
  generate(attributes, make) {
    const { game, cards, target, goal = target && 'total' } = attributes;
    const item = make({ ...attributes, goal });
    const dealt = game === 'queens' ? asQueens(item.attributes) : withGame(item.attributes, game);
    return { ...item, attributes: { ...dealt, cards } };
  },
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
  says: boardSays,
  menus: { level: LEVELS },
  summarize: (_board, t, { attributes }) => ({ rules: describeVariants(gameOf(attributes), t) }),
  playedOn: { tag: 'empires-board', options: { variants: 'off' } },
  pinned: (attributes) => (isFixed(attributes) ? {} : { seed: '0' }),
  describe: (_state, t, { attributes }) =>
    isFixed(attributes) ? describeTable(gameOf(attributes), t) : '',
  describeRules(_state, t, { attributes }) {
    const game = gameOf(attributes);
    const player = nameOfPlayer(game.turn, t);
    return sentences(
      isFixed(attributes) && !game.result && t('e-to-move', { player }),
      describeRules(game, t),
    );
  },
});
