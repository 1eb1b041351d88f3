import firstGame from '../test/fixtures/kings-game-1.json';
import secondGame from '../test/fixtures/kings-game-2.json';
import { afterRender, click, press, widgetStories } from './support/widget-stories.js';

export default {
  title: 'Empires/Board',
  ...widgetStories('empires-board', {
    level: ['easy', 'medium', 'hard'],
    decks: ['1', '2'],
    joker: ['0', '50'],
  }),
};

/** One of Alex Hart's example games, on a reconstructed deal, up to a number of moves. */
function example({ layout, order, turns, ending }, count) {
  const moves = turns.flatMap(({ treatyBefore, move }) => [treatyBefore ?? [], move].flat());
  return { layout, order, moves: [...moves, ...(ending?.moves ?? [])].slice(0, count).join(', ') };
}

const CORNER = '2C 10S 7D AH / 4H KD 6C KS / 9C 5H 8S 3D';

/** Taps cells, numbered from 0 in reading order. */
const tap = (...cells) =>
  afterRender((board) => click(board, ...cells.map((cell) => `[data-cell="${cell}"]`)));

const button = (key) => afterRender((board) => press(board, key));

// The games and their variants

export const Kings = { args: { seed: '8' } };

export const Queens = { args: { game: 'queens', seed: '8' } };

export const TwoPlayers = { args: { players: '2', level: 'hard', seed: '8' } };

export const TwoDecksEightPlayers = { args: { players: '8', seed: '8' } };

export const JokersWorthFifty = { args: { joker: '50', seed: '6' } };

export const HiddenCards = { args: { cards: 'hidden', seed: '8' } };

export const CapitalFalls = { args: { capital: 'falls', seed: '8' } };

export const WithoutTreaties = { args: { treaties: 'off', seed: '8' } };

export const OwnTurnOrder = { args: { order: 'hearts spades clubs', seed: '8' } };

export const BaseTwelve = { args: { base: '12', seed: '8' } };

export const TwoPeopleTwoComputers = { args: { people: 'clubs hearts', seed: '8' } };

export const ComputersOnly = { args: { computer: 'all', seed: '8' } };

// Number grids

export const PickingACell = {
  name: 'Picking A Cell',
  args: { size: '8x6', seed: '7' },
  play: tap(1),
};

export const FourOnANumberGrid = {
  name: 'Four On A Number Grid',
  args: { size: '8x6', values: '1-20', order: 'a1 h1 a6 h6', seed: '2' },
};

export const SixHundredEmpires = { args: { size: '30x20', computer: 'all', seed: '7' } };

export const PlayingOnTheMap = { args: { size: '30x20', people: 'a1', seed: '1' } };

export const SixtyThousandEmpires = {
  args: { size: '300x200', computer: 'all', seed: '7' },
  tags: ['!autodocs'],
};

// Moments in a game

export const ChoosingCards = { args: { layout: CORNER }, play: tap(1, 4, 6) };

export const CardTooStrong = {
  args: {
    layout: '7C 4H 9S KS / QS KD JD 3D / 2C 8S 6C 10H',
    owners: '. . . s / . d d d / . . . .',
    turn: 'diamonds',
  },
  play: tap(1),
};

export const Hint = { args: { seed: '8' }, play: button('hint') };

export const NothingToTake = {
  args: example(firstGame, 14),
  play: afterRender((board) => board.pause()),
};

export const TreatyTalks = {
  args: { ...example(firstGame, 8), seed: '7' },
  play: button('e-treaty'),
};

export const InATreaty = {
  name: 'In A Treaty',
  args: { ...example(secondGame, 19), computer: 'spades' },
};

export const GameOver = { args: { ...example(secondGame), computer: 'none' } };

export const NewGamePanel = { args: { seed: '8' }, play: button('new-game') };

// In an article

export const ReplayWithNotes = {
  args: {
    mode: 'replay',
    ...example(firstGame),
    children: `<move-note at="0">Alex Hart’s first example game, on a reconstructed deal.</move-note>
<move-note at="1">All four cards would make 43. Diamonds stops at <b>38</b>.</move-note>
<move-note at="25">Diamonds has 299, and cannot be attacked again.</move-note>`,
  },
};

export const Diagram = { args: { mode: 'diagram', layout: CORNER, moves: 'b1 a2 c2' } };

export const WithoutVariants = { args: { variants: 'off', seed: '8' } };

export const WithoutControls = { args: { controls: 'off', hints: 'off', seed: '8' } };

export const KeptBetweenVisits = { args: { persist: 'boardlets-storybook-empires' } };

export const Themed = {
  args: {
    ...example(firstGame, 8),
    '--boardlets-card': '#f3ead3',
    '--boardlets-cell': '#1f6b4533',
    '--boardlets-takeable': '#00b8d4',
    '--boardlets-diamonds': '#7a3e9d',
    '--boardlets-accent': '#7a3e9d',
  },
};

// Mistakes

export const RaggedLayout = { args: { layout: 'KD 10S 4H / 3C KS' } };

export const IllegalRecordedMove = { args: { layout: CORNER, moves: 'b1 a2 c2, c2' } };

export const TooLarge = { args: { size: '400x300' } };
