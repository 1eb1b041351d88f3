import { drawFairly, nearness } from '../../../../core/fair-draw.js';
import type { Difficulty } from '../../../../core/options.js';
import { pick, type Random } from '../../../../core/random.js';
import { strengthOfSmall } from '../../../strength/engine/strength.js';
import type { EmpiresGame } from '../../engine/game.js';
import { strongestReply } from '../../engine/replies.js';
import { NOBODY } from '../../engine/territory.js';
import {
  dealt,
  everyCapture,
  looksOf,
  strengthOf,
  whileGrown,
  type Capture,
} from '../generator.js';
import type { EmpiresQuestionOptions } from '../question.js';
import { FAILS, type Goal } from '../goals/goal.js';

// A seed must give the same puzzle in every release: what this file draws, and when, is frozen.

/** Against two rivals, there is hardly ever a way to deny both. */
const SHAPES = {
  easy: { columns: 5, rows: 3, kings: 2, turns: 2, takeable: [4, 5] },
  medium: { columns: 5, rows: 4, kings: 2, turns: 4, takeable: [5, 6] },
  hard: { columns: 5, rows: 4, kings: 2, turns: 4, takeable: [6, 8] },
};

const POSITIONS = 10;
const POSITIONS_PER_DEAL = 40;
const PUZZLES_PER_POSITION = 40;

/** True if all that can be taken is free, and taking it would cost the rival its best last digit. */
function isContested({ match }: EmpiresGame, [fewest, most]: number[]): boolean {
  const { territory, player, rules } = match;
  const takeable = territory.takeable(player);
  if (takeable.length < fewest || takeable.length > most) return false;
  if (takeable.some((cell) => territory.owners[cell] !== NOBODY)) return false;
  const [before, after] = [[], takeable].map((cells) =>
    strengthOfSmall(strongestReply(match, cells)?.total ?? 0, rules.base),
  );
  return before - after > 1 / Math.max(10, rules.base);
}

/** In each puzzle the right answer denies the rival: some stronger total, which does not, would fail. */
function puzzlesAmong(captures: Capture[], random: Random): Capture[][] {
  const several = captures.filter(({ cells }) => cells.length > 1);
  const wrong = several.filter(({ rank }) => rank === FAILS);
  const strongerThan = (right: Capture) =>
    wrong.filter((each) => strengthOf(each) > strengthOf(right));
  const rights = several.filter((each) => each.rank !== FAILS && strongerThan(each).length > 0);
  const puzzles = [];
  for (let left = rights.length && PUZZLES_PER_POSITION; left > 0; left--) {
    const right = pick(rights, random);
    // Most wrong totals are weak ones, which would leave the right one the strongest.
    const mistake = () => pick(random() < 0.5 ? strongerThan(right) : wrong, random);
    const choices = [right, mistake(), mistake()];
    if (choices[1] !== choices[2]) puzzles.push(choices);
  }
  return puzzles;
}

export function drawDenial(
  options: EmpiresQuestionOptions,
  goal: Goal,
  difficulty: Difficulty,
  random: Random,
): Capture[] {
  const shape = SHAPES[difficulty];
  const found: Capture[][][] = [];
  while (found.length < POSITIONS) {
    const game = dealt(options, shape, random);
    goal.check?.(game.match);
    // One position from each deal, since the others would be much like it.
    let puzzles: Capture[][] = [];
    for (let tries = 0; tries < POSITIONS_PER_DEAL && puzzles.length === 0; tries++) {
      const captures = whileGrown(game, shape.turns, random, () =>
        isContested(game, shape.takeable) ? everyCapture(game, goal, random) : [],
      );
      puzzles = puzzlesAmong(captures, random);
    }
    if (puzzles.length > 0) found.push(puzzles);
  }
  const looks = (capture: Capture, all: Capture[]) => {
    const [touching] = nearness(capture.cells, capture.rivals, shape.columns);
    // The right answer must touch the rival, so this look gives most away, and is counted thrice.
    return [...looksOf(capture, all, goal), touching, touching];
  };
  return drawFairly(found.flat(), looks, random);
}
