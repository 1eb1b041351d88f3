import { gradeChoices, labelOf, type Choice, type WrittenChoice } from '../../../core/choices.js';
import { within } from '../../../core/errors.js';
import { playAll, recordOf } from '../../../core/game.js';
import { isGiven, readInteger, readSwitch, readWord, type Option } from '../../../core/options.js';
import { createGame, type EmpiresGame } from '../engine/game.js';
import { formatMove, readMove } from '../engine/moves.js';
import type { EmpiresOptions } from '../engine/options.js';
import { FAILS, GOALS, rankCapture, solve, type Goal } from './goals/index.js';
import { problem } from './problems.js';

export interface EmpiresTaskOptions extends EmpiresOptions {
  moves?: Option;
  goal?: Option<Goal>;
  target?: Option<number>;
}

/** One Empires puzzle: a position, a goal for the player to move, and how a capture is judged. */
export class EmpiresTask {
  /** The puzzle's position. Never played on. */
  readonly game: EmpiresGame;
  readonly goal: Goal;
  readonly target: number;
  readonly choices: readonly Choice[];
  /** True if the author, and not the goal, says which choice is right. */
  readonly isJudgement: boolean;
  /** A right answer. */
  readonly solution: readonly number[];

  constructor(options: EmpiresTaskOptions, written: readonly WrittenChoice[]) {
    this.goal = readWord(
      'goal',
      options.goal,
      GOALS,
      isGiven(options.target) ? 'total' : 'strongest',
    );
    this.target = readInteger('target', options.target, { min: 0, max: 1e9, fallback: -1 });
    this.game = createGame(options);
    playAll(this.game, options.moves);
    this.isJudgement = written.some(({ correct }, index) =>
      within(`puzzle-choice ${labelOf(index)}`, () => readSwitch('correct', correct, false)),
    );
    within('goal', () => {
      if (this.goal === 'total' && this.target < 0) throw problem('needs-target');
    });
    let anyMeetsGoal = this.isJudgement;
    const judge = (text: string) => {
      const rank = this.#rank(this.read(text));
      anyMeetsGoal ||= rank !== FAILS;
      return { move: this.check(text), rank };
    };
    this.choices = gradeChoices(written, judge, () => {
      if (!anyMeetsGoal) throw problem('no-solution');
    });
    const right = this.choices.find(({ correct }) => correct);
    this.solution = right ? this.read(right.move) : within('goal', () => this.#solve());
  }

  get identity(): unknown {
    const { layout, owners, turn, setup } = this.game;
    return [
      layout,
      owners,
      turn,
      setup.game,
      setup.base,
      setup.capital,
      recordOf(this.game),
      this.goal,
      this.target,
      ...(setup.joker ? [setup.joker] : []),
    ];
  }

  read(move: string): readonly number[] {
    const { cells = [] } = readMove(this.game.match, move);
    if (cells.length === 0) throw problem('take-a-card');
    return cells;
  }

  check(move: string): string {
    return formatMove(this.game.match, { cells: this.read(move) });
  }

  isRight(cells: readonly number[]): boolean {
    return this.#rank(cells) === this.#rank(this.solution);
  }

  #rank(cells: readonly number[]): number {
    return rankCapture(this.game.match, this.goal, this.target, cells);
  }

  #solve(): number[] {
    const solution = this.game.result ? null : solve(this.game.match, this.goal, this.target);
    if (!solution) throw problem('no-solution');
    return solution;
  }
}
