import { gradeChoices, type Choice, type WrittenChoice } from '../../../core/choices.js';
import { placed, within } from '../../../core/errors.js';
import {
  isGiven,
  readInteger,
  readWord,
  type Difficulty,
  type Option,
} from '../../../core/options.js';
import { problem as coreProblem } from '../../../core/problems.js';
import { highest } from '../../../core/ranking.js';
import { ignored, type Warning } from '../../../core/warnings.js';
import type { Question } from '../../../kit/puzzle/question.js';
import {
  grade,
  gradeAll,
  modelMove,
  movesIn,
  outcomeRank,
  type GradedMove,
} from '../engine/analysis.js';
import { createGame, type LGame, type LGameOptions } from '../engine/game.js';
import { formatMove, formatPosition, parseMove } from '../engine/notation.js';
import { problem } from '../engine/problems.js';
import { readRules, type Player } from '../engine/rules.js';
import { lookUp } from '../engine/solver.js';
import { generatePuzzle, type Source } from './generator.js';
import type { Goal, Standing } from './goals/goal.js';
import { GOAL_NAMES, GOALS, type GoalName } from './goals/index.js';

export interface LGameQuestionOptions extends LGameOptions {
  goal?: Option<GoalName>;
  target?: Option<number>;
  difficulty?: Option<Difficulty>;
}

/** One L-game puzzle: its position, its goal, and how an attempt is judged. */
export class LGameQuestion implements Question {
  readonly goalName: GoalName;
  readonly goal: Goal;
  readonly target: number;
  readonly choices: readonly Choice[];
  readonly position: { readonly position: string };
  readonly identity: unknown;
  /** The puzzle's position. Never played on. */
  readonly start: LGame;
  readonly warnings: Warning[];

  constructor(options: LGameQuestionOptions, written: readonly WrittenChoice[]) {
    const asked = readWord('goal', options.goal, GOAL_NAMES);
    const name = (this.goalName = written.length > 0 ? 'best' : asked);
    this.goal = GOALS[name];
    const given = readInteger('target', options.target, { min: 1, max: 100, fallback: 0 });
    this.start = createGame(options);
    const { position, turn, rules } = this.start.setup;
    const evaluation = lookUp(this.start.position, rules);
    this.target = this.goal.settleTarget?.(given || undefined, evaluation) ?? 1;
    this.position = { position };
    this.identity = [position, turn, rules, name, this.goal.isKnownByTarget ? this.target : false];
    within('position', () => {
      if (this.start.result) throw coreProblem('game-over');
    });
    this.choices = gradeChoices(written, (text) => {
      const move = this.check(text);
      return { move, rank: outcomeRank(this.grade(move)) };
    });
    if (written.length === 0) within('goal', () => this.#checkGoal());

    const source = (['seed', 'difficulty'] as const).find((each) => isGiven(options[each]));
    const other = written.length > 0 ? (source ?? 'puzzle-choice') : `goal="${name}"`;
    const unused = [asked !== name && 'goal', !this.goal.settleTarget && 'target'];
    this.warnings = ignored(options, unused, 'with', other);
    if (this.goal.settleTarget && given > 0 && given !== this.target) {
      const count = movesIn(evaluation.plies ?? 0);
      this.warnings.push(placed('target', problem('too-few-moves', { count })));
    }
  }

  get player(): Player {
    return this.start.turn;
  }

  get solution(): string {
    const best = modelMove(this.start.position, this.start.setup.rules);
    return best ? formatMove(best.move) : '';
  }

  /** A new game from the puzzle's position, after these moves. */
  gameAfter(moves: readonly string[]): LGame {
    const game = createGame(this.start.setup);
    for (const move of moves) game.play(move);
    return game;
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

  standingIn({ position, setup, index }: LGame): Standing {
    const { outcome } = lookUp(position, setup.rules);
    return { outcome, movesLeft: this.target - Math.ceil(index / 2) };
  }

  judge(moves: readonly string[]): boolean | null {
    const game = this.gameAfter(moves.slice(0, -1));
    const move = this.grade(game.check(moves[moves.length - 1]), game);
    const standing = this.standingIn(game);
    return this.goal.allows(move, standing) && (this.goal.isMetBy(move, standing) || null);
  }

  /** Throws if a reader could not reach the goal, or could not miss it. */
  #checkGoal(): void {
    const { goal, start } = this;
    const standing = this.standingIn(start);
    const moves = gradeAll(start.position, start.setup.rules);
    const good = moves.filter((move) => goal.allows(move, standing));
    if (good.length === 0) throw problem('goal-out-of-reach');
    if (goal.isOneMove && good.length === moves.length) throw coreProblem('all-equal');
  }
}

export function generateQuestion(
  options: LGameQuestionOptions,
  seed: string,
  difficulty: Difficulty,
  edition = 1,
  source?: Source,
): LGameQuestion {
  const { position, moves } = generatePuzzle(
    seed,
    difficulty,
    readRules(options.rules),
    edition,
    source,
  );
  const choices = moves.map((move) => ({ move: formatMove(move) }));
  return new LGameQuestion({ ...options, position: formatPosition(position) }, choices);
}
