// The heaviest input that the widgets accept. Each case is a tag, its attributes, and what the reader does.
import { createGame } from 'boardlets/engine/empires';
import { MOST_SAVED_WORDS, saveGame } from '../../dist/esm/core/save.js';
import { createGame as createLGame } from '../../dist/esm/subjects/l-game/engine/game.js';
import { gradeAll } from '../../dist/esm/subjects/l-game/engine/analysis.js';
import { formatMove } from '../../dist/esm/subjects/l-game/engine/notation.js';
import { pick, seededRandom } from '../../dist/esm/core/random.js';

const grid = (columns, rows, cellAt, separator = ' ') =>
  Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns }, (_, x) => cellAt(x, y)).join(separator),
  ).join('\n');

const varied = (x, y) => (x * 7919 + y * 104_729) % 10_000;

/** a1 holds the top row and can take 16 cards below it. The stronger rival beneath leaves none safe. */
function unsafe(columns, rows) {
  const value = (x, y) =>
    y === 1 ? (x < 16 ? 10 * (x + 1) : 99) : x > 0 ? 0 : ([9, 0, 9999][y] ?? 0);
  const owner = (_, y) => ['a1', '.'][y] ?? 'a3';
  return { goal: 'safe', layout: grid(columns, rows, value), owners: grid(columns, rows, owner) };
}

const manySums = () => ({
  layout: grid(200, 2, (x, y) =>
    y > 0 ? 9998 - 10 * ((x * 37) % 90) - (x % 8) : x > 0 ? 0 : 9999,
  ),
  owners: grid(200, 2, (_, y) => (y > 0 ? '.' : 'a1')),
});

/** Legal moves on a grid, to nearly so many characters, and then one that is not. */
function badEnd(size, characters) {
  const game = createGame({ size, seed: 1 });
  let moves = '';
  while (moves.length < characters - 20) {
    moves += `${game.play(game.takeable().slice(0, 2).join(' ') || 'pass')}, `;
  }
  return { size, seed: 1, computer: 'none', moves: `${moves}zz` };
}

const LARGEST = { size: '300x200', seed: 1 };

function longestEmpiresSave() {
  const game = createGame(LARGEST);
  while (game.recordSize < MOST_SAVED_WORDS - 10)
    game.play(game.takeable().slice(0, 2).join(' ') || 'pass');
  return saveGame('boardlets/empires', game, {});
}

/** Random moves that hold the draw, so that few are alike. */
function longestLGameSave() {
  const [game, random] = [createLGame(), seededRandom('1')];
  while (game.length < game.longest) {
    const drawn = gradeAll(game.position, 'classic').filter(({ outcome }) => outcome === 'draw');
    game.play(formatMove(pick(drawn, random).move));
  }
  return saveGame('boardlets/l-game', game, {});
}

/** The save is handed over first, so that only opening it is in the task. */
const load = (saveOf) => (page) =>
  page.evaluate(
    (save) =>
      new Promise((done) => setTimeout(() => done(document.body.lastElementChild.load(save)))),
    saveOf(),
  );

const press = (name) => (page) => page.getByRole('button', { name, exact: true }).click();
const redraw = (page) => page.evaluate(() => (document.documentElement.lang = 'ru'));
async function takeHint(page) {
  await press('Hint')(page);
  await page.getByText('Hint:').filter({ visible: true }).first().waitFor();
}

export const HEAVIEST = [
  ['safe, 16 takeable on 30 × 20', 'empires-puzzle', () => unsafe(30, 20), redraw, 'no-solution'],
  [
    'safe, 16 takeable on 300 × 200',
    'empires-puzzle',
    () => unsafe(300, 200),
    redraw,
    'no-solution',
  ],
  ['strongest, of 200 large cards', 'empires-puzzle', manySums, press('Hint')],
  [
    'total, of 200 large cards',
    'empires-puzzle',
    () => ({ ...manySums(), target: 1_000_000 }),
    press('Hint'),
  ],
  [
    'a puzzle on 300 × 200',
    'empires-puzzle',
    () => ({ layout: grid(300, 200, varied), turn: 'b2' }),
    press('Hint'),
  ],
  ['a dealt 300 × 200 board', 'empires-board', () => LARGEST, press('Just watch')],
  [
    'a pasted 300 × 200 board',
    'empires-board',
    () => ({ layout: grid(300, 200, varied, '\t') }),
    redraw,
  ],
  [
    '300 × 200 with 60,000 owners',
    'empires-board',
    () => {
      const { layout, owners } = createGame(LARGEST);
      return { layout, owners, computer: 'none' };
    },
    redraw,
  ],
  [
    'a hint among 30,000 takeable',
    'empires-board',
    () => ({
      layout: grid(300, 200, (x, y) => (x + y === 0 ? 9 : 10 * (varied(x, y) % 9))),
      owners: grid(300, 200, (x, y) => ((x + y) % 2 ? 'b1' : 'a1')),
    }),
    takeHint,
  ],
  [
    '50 kB of moves, with a bad end',
    'empires-board',
    () => badEnd('300x200', 50_000),
    redraw,
    'not-a-cell',
  ],
  ['1 MB of moves', 'empires-board', () => badEnd('300x200', 1_000_000), redraw, 'too-long'],
  [
    '30 kB of L-game moves, with a bad end',
    'l-game-board',
    () => {
      const thereAndBack = 'c1 d1 d2 d3, a2 b2 b3 b4, b1 c1 c2 c3, b2 b3 b4 c4';
      return { moves: `${Array(570).fill(thereAndBack).join(', ')}, z9` };
    },
    redraw,
    'not-a-cell',
  ],
  ['the longest save of Empires', 'empires-board', () => ({}), load(longestEmpiresSave)],
  ['the longest save of the L-game', 'l-game-board', () => ({}), load(longestLGameSave)],
  [
    'build, twelve 100-digit numbers',
    'digit-strength-puzzle',
    () => ({
      task: 'build',
      numbers: Array.from({ length: 12 }, (_, n) =>
        String(7n ** BigInt(130 + n)).slice(0, 100),
      ).join(' '),
    }),
    (page) =>
      page
        .locator('digit-strength-puzzle')
        .evaluate(
          (puzzle) =>
            new Promise((done) =>
              setTimeout(() => done(puzzle.answer(puzzle.numbers.split(' ')[0]))),
            ),
        ),
  ],
];
