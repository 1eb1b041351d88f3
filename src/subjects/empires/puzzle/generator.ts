import { readWord, type Difficulty } from '../../../core/options.js';
import { pick, seededRandom, shuffled, type Random } from '../../../core/random.js';
import { ranked } from '../../../core/ranking.js';
import { range } from '../../../core/range.js';
import { DECK, rankOf } from '../engine/cards.js';
import { createGame } from '../engine/game.js';
import { formatWords } from '../engine/layout.js';
import { formatMove } from '../engine/moves.js';
import { outlookAfter } from '../engine/outlook.js';
import { FAILS, type Goal } from './goals/goal.js';
import { GOAL_NAMES, GOALS } from './goals/index.js';
import { EmpiresQuestion, type EmpiresQuestionOptions } from './question.js';

// A seed must give the same puzzle in every release: what this file draws, and when, is frozen.

const SHAPES = {
  easy: { columns: 4, rows: 3, kings: 2, turns: 2, fewest: 3, most: 4 },
  medium: { columns: 5, rows: 4, kings: 2, turns: 4, fewest: 4, most: 6 },
  hard: { columns: 6, rows: 4, kings: 3, turns: 6, fewest: 6, most: 9 },
};

const PATIENCE = 200;

/** A small table after a few careless turns. */
function randomPosition(options: EmpiresQuestionOptions, difficulty: Difficulty, random: Random) {
  const { columns, rows, kings, turns } = SHAPES[difficulty];
  const deck = shuffled(DECK, random);
  const cards = [
    ...deck.filter((card) => rankOf(card) === 'K').slice(0, kings),
    ...deck.filter((card) => rankOf(card) !== 'K'),
  ].slice(0, columns * rows);
  const game = createGame({ ...options, layout: formatWords(shuffled(cards, random), columns) });
  while (game.index < turns && !game.result) {
    game.play(
      game
        .takeable()
        .filter(() => random() < 0.5)
        .join(' ') || 'pass',
    );
  }
  return game;
}

function choicesFor(game: ReturnType<typeof createGame>, goal: Goal, random: Random) {
  const { match } = game;
  const takeable = match.territory.takeable(match.player);
  const captures = range(2 ** takeable.length - 1).map((set) => {
    const cells = takeable.filter((_cell, bit) => (set + 1) & (1 << bit));
    return { cells, ...outlookAfter(match, cells) };
  });
  const target = pick(captures, random).total;
  const rated = shuffled(captures, random).map((capture) => ({
    ...capture,
    rank: goal.rank(capture, match.rules.base, target),
  }));
  const [right] = ranked(rated, ({ rank }) => rank);
  if (right.rank === FAILS || right.cells.length < 2) return null;
  // One wrong choice is greedy, and the other a near miss.
  const wrong = rated.filter(({ rank }) => rank < right.rank);
  const greedy = ranked(wrong, ({ total }) => total).at(0);
  if (!greedy || greedy.total <= right.total) return null;
  const closeness = ({ rank, total }: typeof right) =>
    goal.usesTarget ? -Math.abs(total - target) : rank;
  const near = ranked(
    wrong.filter(({ total }) => total !== greedy.total),
    closeness,
  ).at(0);
  if (!near) return null;
  const moves = shuffled([right, greedy, near], random).map(({ cells }) =>
    formatMove(match, { cells }),
  );
  return { target: goal.usesTarget ? target : undefined, moves };
}

/** A position and three captures, of which exactly one meets the goal best. */
export function generateQuestion(
  options: EmpiresQuestionOptions,
  seed: string,
  difficulty: Difficulty,
  _edition = 1,
): EmpiresQuestion {
  const goal = readWord('goal', options.goal, GOAL_NAMES);
  const { fewest, most } = SHAPES[difficulty];
  const random = seededRandom(`${seed}/${goal}/${difficulty}`);
  for (let tries = 0; ; tries++) {
    // In some bases a lone king is too weak to grow, so the opening is played in base 10.
    const opening = tries < PATIENCE ? options : { ...options, base: 10 };
    const { layout, owners, turn, result } = randomPosition(opening, difficulty, random);
    if (result) continue;
    const game = createGame({ ...options, layout, owners, turn });
    const count = game.takeable().length;
    const found =
      count >= fewest &&
      count <= most &&
      game.survivors > 1 &&
      choicesFor(game, GOALS[goal], random);
    if (!found) continue;
    const position = { ...options, layout, owners, turn, goal, target: found.target };
    return new EmpiresQuestion(
      position,
      found.moves.map((move) => ({ move })),
    );
  }
}
