import { gradeChoices, type Choice, type WrittenChoice } from '../../../core/choices.js';
import { within } from '../../../core/errors.js';
import { readInteger, readWord, type Difficulty, type Option } from '../../../core/options.js';
import { problem } from '../../../core/problems.js';
import { highest } from '../../../core/ranking.js';
import { grade, type GradedMove } from '../engine/analysis.js';
import { createGame, type LGame, type LGameOptions } from '../engine/game.js';
import { generatePuzzle } from './generator.js';
import { checkGoal, GOALS, movesToward, outcomeRank, type Goal } from './goals/index.js';
import { formatMove, formatPosition, parseMove } from '../engine/notation.js';
import { readRules, type Player } from '../engine/rules.js';

export interface LTaskOptions extends LGameOptions {
  goal?: Option<Goal>;
  target?: Option<number>;
}

/** One L-game puzzle: its position, its goal, and how an attempt is judged. */
export class LTask {
  readonly goal: Goal;
  /** How many moves to survive. */
  readonly target: number;
  readonly choices: readonly Choice[];
  /** The puzzle's position. Never played on. */
  readonly start: LGame;

  constructor(options: LTaskOptions, written: readonly WrittenChoice[]) {
    const goal = readWord('goal', options.goal, GOALS);
    this.goal = written.length > 0 ? 'best' : goal;
    this.target = readInteger('target', options.target, { min: 1, max: 100, fallback: 3 });
    this.start = createGame(options);
    within('position', () => {
      if (this.start.result) throw problem('game-over');
    });
    this.choices = gradeChoices(written, (text) => {
      const move = this.check(text);
      return { move, rank: outcomeRank(this.grade(move)) };
    });
    if (written.length > 0) return;
    within('goal', () => checkGoal(goal, this.start.position, this.start.setup.rules, this.target));
  }

  get identity(): unknown {
    const { position, turn, rules } = this.start.setup;
    return [position, turn, rules, this.goal, this.goal === 'survive' && this.target];
  }

  get reader(): Player {
    return this.start.turn;
  }

  newGame(): LGame {
    return createGame(this.start.setup);
  }

  check(move: string): string {
    return this.start.check(move);
  }

  grade(move: string, game = this.start): GradedMove {
    return grade(game.position, parseMove(move), game.setup.rules);
  }

  /** True for a choice that the author has marked otherwise than the solver would. */
  isOverruled(move: string): boolean {
    const best = highest(this.choices, (choice) => outcomeRank(this.grade(choice.move)));
    return this.choices.some(
      (choice) => choice.move === move && choice.correct !== best.includes(choice),
    );
  }

  /** How many more moves the reader must survive, the next one included. */
  movesLeft(game: LGame): number {
    return this.target - Math.ceil(game.index / 2);
  }

  /** The moves that keep an attempt alive. */
  goodMoves(game: LGame): GradedMove[] {
    return movesToward(this.goal, game.position, game.setup.rules, this.movesLeft(game));
  }

  /** Whether the reader's next move would meet the goal, miss it, or (null) leave it open. */
  judge(game: LGame, move: string): boolean | null {
    const good = this.goodMoves(game).find((graded) => formatMove(graded.move) === move);
    if (!good) return false;
    const isLast = this.goal === 'survive' && this.movesLeft(game) === 1;
    return this.goal === 'best' || good.plies === 1 || isLast ? true : null;
  }
}

export function generateTask(options: LTaskOptions, seed: string, difficulty: Difficulty): LTask {
  const { position, moves } = generatePuzzle(seed, difficulty, readRules(options.rules));
  const choices = moves.map((move) => ({ move: formatMove(move) }));
  return new LTask({ ...options, position: formatPosition(position) }, choices);
}
