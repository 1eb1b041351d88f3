import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { modelMove, type GradedMove } from '../engine/analysis.js';
import { namesOf } from '../engine/board.js';
import { chooseMove } from '../engine/computer.js';
import type { LGame } from '../engine/game.js';
import type { Goal } from './goals/index.js';
import { formatMove, parseMove } from '../engine/notation.js';
import { opponentOf, type Player, type Rules } from '../engine/rules.js';
import { generateTask, LTask } from './question.js';
import type { Choice } from '../../../core/choices.js';
import { seek } from '../../../core/game.js';
import type { Option } from '../../../core/options.js';
import { problem } from '../../../core/problems.js';
import type { MoveDetail, Notice } from '../../../kit/events.js';
import { gridStyles } from '../../../kit/grid/cell-grid.js';
import * as icons from '../../../kit/icons.js';
import { Opponent, REPLY_DELAY } from '../../../kit/opponent.js';
import { PuzzleWidget } from '../../../kit/puzzle/puzzle-widget.js';
import type { TaskSource } from '../../../kit/puzzle/task.js';
import { onPaper, puzzleStyles } from '../../../kit/puzzle/views.js';
import { theme } from '../../../kit/theme.js';
import { announcement, paragraph, sentences, status, text, toolbar } from '../../../kit/views.js';
import { drawDiagram } from '../table/drawing.js';
import { LGameTable } from '../table/l-game-table.js';
import { tableStyles } from '../table/styles.js';
import * as wording from '../table/wording.js';
import { explain, review, type Review } from './explanation.js';

type Phase = { name: 'asking' } | { name: 'reviewing' | 'playing-on'; review: Review };

/**
 * An L-game problem: choose A, B or C, or find the move on the board. The solver grades it.
 *
 * @tag l-game-puzzle
 * @fires before-move - The reader is about to move in an attempt. Cancel it to refuse the move.
 * @fires move - The reader or the computer moved in an attempt.
 * @csspart board - The board.
 * @csspart piece - Each L; also `red` or `blue`.
 * @csspart disc - Each disc.
 * @csspart cell - Each cell of the board.
 * @cssprop --boardlets-red - The hatched L.
 * @cssprop --boardlets-blue - The solid L.
 * @cssprop --boardlets-disc - The discs.
 * @cssprop --boardlets-board-size - The greatest width of the board.
 */
export class LGamePuzzle extends PuzzleWidget<LTask> {
  static override styles = [theme, gridStyles, puzzleStyles, tableStyles];

  /** The position, such as `..oR/B.oR/B.RR/BB..`. */
  @property() position: Option;
  /** The reader's side, which is to move. */
  @property() turn: Option<Player>;
  /** `classic`, `misere`, `forced-neutral` or `both-neutrals`. */
  @property() rules: Option<Rules>;
  /** With no choices: `best`, `win` or `survive`. */
  @property() goal: Option<Goal>;
  /** How many moves to survive. */
  @property() target: Option<number>;

  protected readonly generatedOptions = ['position', 'turn'];

  #game!: LGame;
  #phase: Phase = { name: 'asking' };
  #table = new LGameTable(this, this.localizer, (move) => this.#onUserMove(move));
  #paperTable = new LGameTable(this, this.localizer, () => undefined);
  #opponent = new Opponent(this, () =>
    this.usable() && this.#isLive() && !this.#isReadersTurn()
      ? { delay: REPLY_DELAY, run: (signal) => this.#reply(signal) }
      : null,
  );

  protected taskOptions() {
    const { position, turn, rules, goal, target } = this;
    return { position, turn, rules, goal, target };
  }

  protected createTask({ recipe, choices }: TaskSource): LTask {
    const options = this.taskOptions();
    return recipe
      ? generateTask(options, recipe.seed, recipe.difficulty)
      : new LTask(options, choices);
  }

  protected startAttempt(): void {
    if (this.exercise.goal !== 'best') this.hintStep = 0;
    this.#game = this.exercise.newGame();
    this.#enter({ name: 'asking' });
  }

  protected showChoice({ move }: Pick<Choice, 'move'>): void {
    this.#game = this.exercise.newGame();
    this.#enter({ name: 'reviewing', review: review(this.exercise, this.#game, move) });
  }

  protected answerFreely(move: string): void {
    if (this.#phase.name !== 'asking') {
      this.exercise.check(move);
      this.retry();
    }
    if (!this.#isReadersTurn()) throw problem('not-your-turn');
    this.#attempt(this.#game.check(move), 'api');
  }

  protected hintSteps(): string[] {
    const { t, exercise: task } = this;
    const best = this.#modelAnswer();
    if (!best) return [];
    const { outcome, plies, move } = best;
    const opponent = t(opponentOf(task.reader));
    const count = wording.movesIn(plies ?? 0);
    return [
      outcome === 'win'
        ? t(plies === 1 ? 'l-hint-block' : 'l-hint-win', { count, opponent })
        : t('l-hint-safe', { opponent }),
      t('l-hint-cells', { cells: namesOf(move.piece) }),
      ...(move.from ? [wording.describeMove(move, t)] : []),
    ];
  }

  protected override showSolved(): void {
    const move = this.solution();
    this.showChoice({ move });
    this.conclude({ correct: true, move });
  }

  protected solution(): string {
    const { position, setup } = this.exercise.start;
    const best = modelMove(position, setup.rules);
    return best ? formatMove(best.move) : '';
  }

  protected renderContent(): unknown {
    const { t, exercise: task } = this;
    const phase = this.#phase;
    const table = this.#table.render({
      game: this.#game,
      interactive: this.#isLive() && this.#isReadersTurn(),
      suggestion: this.#suggestion(),
    });
    const choices = this.renderChoices({
      picture: ({ move }) => drawDiagram(task.start.position, parseMove(move)),
      describe: ({ move }) => wording.describeMove(parseMove(move), t),
    });
    const feedback = this.renderFeedback(({ correct, move }) =>
      // Where the author has overruled the solver, its reason would contradict the verdict.
      phase.name === 'asking' || task.isOverruled(move)
        ? nothing
        : html`<p>${text(explain(task, phase.review, correct, t))}</p>`,
    );
    const { rules } = task.start.setup;
    const question = t(`l-ask-${task.goal}`, { count: task.target });
    const isPlayed = phase.name === 'playing-on' || (phase.name === 'asking' && this.#isFree());
    return html`${this.renderPrompt(sentences(t(`l-you-are-${task.reader}`), question))}
      ${rules === 'classic' ? nothing : paragraph(t(`l-rules-${rules}`))}
      <div class="columns">
        ${onPaper(table, this.#game.index > 0 && this.#paperTable.render({ game: task.start, interactive: false, still: true }))}
        <div class="panel">
          ${announcement(wording.describeLastMove(this.#game, t))}
          ${isPlayed ? html`${this.#renderStatus()}${this.#table.renderTools()}` : choices}
          ${phase.name === 'playing-on' ? html`<div class="print-only">${choices}</div>` : feedback}
          ${this.#renderButtons()}
        </div>
      </div>`;
  }

  #renderStatus() {
    const { t, exercise: task } = this;
    const game = this.#game;
    if (game.result || !this.#isReadersTurn()) {
      return status(wording.describeResult(game, t) ?? t('l-thinking', { player: t(game.turn) }));
    }
    const { message, complaint, started } = this.#table.guidance;
    const countdown = this.#phase.name === 'asking' && task.goal === 'survive' && !started;
    const left = countdown && t('l-moves-left', { count: task.movesLeft(game) });
    return status(sentences(left, message), { complaint });
  }

  #renderButtons() {
    const { t } = this;
    const game = this.#game;
    const phase = this.#phase;
    const retry = this.retryButton();
    if (phase.name === 'asking') {
      const restart = this.exercise.goal !== 'best' && { ...retry, enabled: game.index > 0 };
      return toolbar(this.hintButton(this.#isReadersTurn()), restart);
    }
    const goTo = (index: number, name: 'reviewing' | 'playing-on') => () => {
      seek(game, index);
      this.#enter({ name, review: phase.review });
    };
    if (phase.name === 'playing-on') {
      const previous = game.index - (this.#isReadersTurn() ? 2 : 1);
      const enabled = previous >= phase.review.index;
      const undo = { label: t('undo'), icon: icons.UNDO, enabled };
      return toolbar({ ...undo, action: goTo(previous, 'playing-on') }, retry);
    }
    return toolbar(
      {
        label: t('back'),
        icon: icons.BACK,
        enabled: game.index > 0,
        action: goTo(game.index - 1, 'reviewing'),
      },
      {
        label: t(game.index === phase.review.index ? 'l-show-why' : 'l-next-move'),
        icon: icons.FORWARD,
        enabled: game.index < game.length,
        primary: true,
        action: goTo(game.index + 1, 'reviewing'),
      },
      retry,
      {
        label: t('l-play-on'),
        icon: icons.PLAY,
        enabled: phase.review.room > 0,
        action: goTo(phase.review.index, 'playing-on'),
      },
    );
  }

  #isFree = () => this.exercise.choices.length === 0;

  #isReadersTurn = () => this.#game.turn === this.exercise.reader;

  /** True while moves are being made on the board. */
  #isLive(): boolean {
    const { name } = this.#phase;
    return !this.#game.result && (name === 'playing-on' || (name === 'asking' && this.#isFree()));
  }

  #modelAnswer(): GradedMove | undefined {
    const right = this.exercise.choices.find((choice) => choice.correct);
    return right
      ? this.exercise.grade(right.move)
      : modelMove(this.#game.position, this.#game.setup.rules);
  }

  /** The second hint draws the L, and the third adds the disc. */
  #suggestion() {
    const isShown = this.#phase.name === 'asking' && this.#isFree() && this.hintStep > 1;
    const move = isShown ? this.#modelAnswer()?.move : undefined;
    return move && (this.hintStep > 2 ? move : { piece: move.piece, from: 0, to: 0 });
  }

  #enter(phase: Phase): void {
    this.#phase = phase;
    this.#opponent.cancel();
    this.#table.clear();
    this.requestUpdate();
  }

  #onUserMove(move: string): void {
    const phase = this.#phase;
    if (phase.name === 'playing-on') this.#game.play(move);
    else if (this.events.allows({ move, player: this.exercise.reader, source: 'user' })) {
      // A listener may have restarted the puzzle meanwhile.
      if (this.usable() && this.#phase === phase) this.#attempt(move, 'user');
    }
  }

  #attempt(move: string, source: MoveDetail['source']): void {
    const moved: Notice = ['move', { move, player: this.exercise.reader, source }];
    const correct = this.exercise.judge(this.#game, move);
    if (correct === null) {
      this.#game.play(move);
      this.hintStep = 0;
      this.#enter({ name: 'asking' });
      this.events.emit(moved);
    } else {
      this.#enter({ name: 'reviewing', review: review(this.exercise, this.#game, move) });
      this.conclude({ correct, move }, moved);
    }
  }

  async #reply(signal: AbortSignal): Promise<void> {
    const move = await chooseMove(this.#game, { level: 'perfect', signal });
    if (!this.usable() || signal.aborted) return;
    const player = this.#game.turn;
    this.#game.play(move);
    this.#enter(this.#phase);
    if (this.#phase.name === 'asking')
      this.events.emit(['move', { move, player, source: 'computer' }]);
  }
}
