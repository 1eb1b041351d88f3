import { html, nothing } from 'lit';
import type { WrittenChoice } from '../../../core/choices.js';
import { recordOf } from '../../../core/game.js';
import type { Difficulty, Option } from '../../../core/options.js';
import { gridStyles } from '../../../kit/grid/cell-grid.js';
import type { Translate } from '../../../kit/language/translator.js';
import { option } from '../../../kit/options.js';
import type { Answer } from '../../../kit/puzzle/progress.js';
import { PuzzleWidget } from '../../../kit/puzzle/puzzle-widget.js';
import { onPaper } from '../../../kit/puzzle/views.js';
import { define } from '../../../kit/tags.js';
import { announcement, paragraph, sentences, toolbar } from '../../../kit/views.js';
import { modelMove, movesIn, type GradedMove } from '../engine/analysis.js';
import type { LGame } from '../engine/game.js';
import { parseMove } from '../engine/notation.js';
import { problem } from '../engine/problems.js';
import { opponentOf, PLAYERS, RULE_SETS, type Player, type Rules } from '../engine/rules.js';
import '../messages/en.js';
import { drawDiagram } from '../table/drawing.js';
import { LGameTable } from '../table/l-game-table.js';
import { tableStyles } from '../table/styles.js';
import * as wording from '../table/wording.js';
import { explain } from './explanation.js';
import { GOAL_NAMES, type GoalName } from './goals/index.js';
import type { Source } from './generator.js';
import { playCode } from './on-demand.js';
import type { Play, Sequel } from './play.js';
import { generateQuestion, LGameQuestion } from './question.js';
import { styles } from './styles.js';

/**
 * This element sets a problem in Edward de Bono's L-game, and the solver marks the answer. The
 * reader picks one of your choices or, if you give none, moves on the board towards one of three
 * goals:
 *
 * - `best` asks for one move that keeps the best outcome available. It is an error if all the moves
 *   have the same outcome.
 * - `win` asks the reader to play on to a win against perfect defence, within `target` moves if you
 *   give that.
 * - `survive` asks the reader to make `target` moves against perfect attack, and not be blocked by
 *   the reply to the last one.
 *
 * An attempt fails at the first move that puts the goal out of reach. A goal that is out of reach
 * from the start is an error. If you use `correct` to overrule the solver on a choice, the solver's
 * reason is left out, so give that choice your own `feedback`.
 *
 * @tag l-game-puzzle
 * @fires before-move - In a puzzle without choices, the reader is about to move. Call
 *   `preventDefault()` to refuse the move.
 * @fires move - In a puzzle without choices, the reader or the computer has moved.
 * @csspart board - The board itself.
 * @csspart cell - Each cell that the reader can press.
 * @csspart piece - Each L (an SVG shape).
 * @csspart red - Red's L.
 * @csspart blue - Blue's L.
 * @csspart disc - Each disc (an SVG shape).
 * @cssprop --boardlets-red - The colour of the hatched L. By default it is red, tinted with the
 *   text colour.
 * @cssprop --boardlets-blue - The colour of the solid L. By default it is blue, tinted with the
 *   text colour.
 * @cssprop [--boardlets-disc=#16161a] - The colour of the discs.
 * @cssprop --boardlets-board-size - The greatest width of the board. By default it is `19em`, up to
 *   330 px.
 * @example
 * ```html
 * <l-game-puzzle position="..R./RRR./BBBo/Bo.." goal="win"></l-game-puzzle>
 * ```
 */
export class LGamePuzzle extends PuzzleWidget<LGameQuestion> {
  static override styles = [PuzzleWidget.styles, gridStyles, tableStyles, styles];

  /**
   * The game starts from this position. See docs/notation.md#l-game-positions.
   * @default oRR./.BR./.BR./.BBo
   */
  @option({ generated: true, rows: true }) position: Option;
  /**
   * The reader plays this side, and moves first.
   * @default red
   */
  @option({ generated: true, values: PLAYERS }) turn: Option<Player>;
  /**
   * This chooses the task in a puzzle without choices.
   * @default best
   */
  @option({ values: GOAL_NAMES, featured: true }) goal: Option<GoalName>;
  /**
   * The reader must survive this many moves, or win within this many. A number too small for any
   * win is ignored, with a warning.
   * @default `3` for `survive`, and no limit for `win`
   */
  @option({ featured: true }) target: Option<number>;
  /**
   * The game is played under this set of rules. See docs/rules.md#variants.
   * @default classic
   */
  @option({ values: RULE_SETS, featured: true }) rules: Option<Rules>;

  #game!: LGame;
  /** The answer on show, as the solver sees it; null while the reader is still thinking. */
  #graded: GradedMove | null = null;
  #sequel?: Sequel;
  #table = new LGameTable(this, this.t);
  #paperTable = new LGameTable(this, this.t);
  #play?: Play;

  protected readQuestion(choices: readonly WrittenChoice[]): LGameQuestion {
    return new LGameQuestion(this.options, choices);
  }

  protected generateQuestion(
    seed: string,
    difficulty: Difficulty,
    edition: number,
    source?: unknown,
  ): LGameQuestion {
    return generateQuestion(this.options, seed, difficulty, edition, source as Source | undefined);
  }

  /** @internal */
  protected override movesWith(move: string): string[] {
    if (this.verdict) return super.movesWith(move);
    if (!this.#isReadersTurn) throw problem('not-your-turn');
    return [...recordOf(this.#game), this.#game.check(move)];
  }

  protected override showMoves(moves: readonly string[], verdict: Answer | null): void {
    const { question } = this;
    const game = question.gameAfter(verdict ? moves.slice(0, -1) : moves);
    this.#graded = verdict && question.grade(game.check(moves[moves.length - 1]), game);
    if (verdict) game.play(moves[moves.length - 1]);
    // Each move of a longer attempt has hints of its own.
    if (!question.goal.isOneMove) this.hintStep = 0;
    this.#setGame(game);
  }

  /** @internal */
  override describeAnswer(move: string, _question: LGameQuestion, t: Translate): string {
    return wording.describeMove(parseMove(move), t);
  }

  protected hintSteps(): string[] {
    const { t } = this;
    const best = this.#modelAnswer();
    if (!best) return [];
    const { outcome, plies, move } = best;
    const opponent = t(opponentOf(this.question.player));
    const count = movesIn(plies ?? 0);
    return [
      outcome === 'win'
        ? t(plies === 1 ? 'l-hint-block' : 'l-hint-win', { count, opponent })
        : t(this.#game.setup.rules === 'misere' ? 'l-hint-misere' : 'l-hint-safe', { opponent }),
      ...(this.#play?.spellOut(move) ?? []),
    ];
  }

  protected renderContent(): unknown {
    const { t, question, previewed } = this;
    const { start, player } = question;
    const [game, graded, sequel] = [this.#game, this.#graded, this.#sequel];
    const isFree = question.choices.length === 0;
    const isWaiting = (isFree || sequel) && !(this.#play ??= this.#createPlay());
    const play = sequel || (isFree && !graded) ? this.#play : undefined;
    const view = { game, question, sequel };
    const preview = previewed && !sequel ? parseMove(previewed.move) : undefined;
    const table = this.#table.render({
      game: preview ? start : game,
      preview,
      ...play?.offer(view, this.hintStep),
    });
    const choices = this.renderChoices({
      picture: ({ move }) => drawDiagram(start.position, parseMove(move)),
      describe: ({ move }) => wording.describeMove(parseMove(move), t),
    });
    const feedback = sequel
      ? nothing
      : this.renderFeedback((move, correct) =>
          // Where the author has overruled the solver, its reason would contradict the verdict.
          !graded || isWaiting || question.isOverruled(move)
            ? nothing
            : paragraph(
                this.#play?.explain(question, graded, correct) ||
                  explain(question, game, graded, correct, t),
              ),
        );
    const { rules } = start.setup;
    return html`<div class="stage">
      <div class="scene">
        <div class="words">
          ${this.renderPrompt(sentences(t(`l-you-are-${player}`), isFree ? this.#play?.ask(question) : t('l-ask-best')))}
          ${rules === 'classic' ? nothing : paragraph(t(`l-rules-${rules}`))}
        </div>
        ${onPaper(table, (preview ?? game.index > 0) && this.#paperTable.render({ game: start, still: t('at-start') }))}
        <div class="either ${sequel ? 'print-only' : ''}">${choices}</div>
        <div class="panel">
          ${announcement(wording.describeLastMove(game, t))}
          ${isWaiting ? playCode.renderWait(this, t) : play?.render(view)}
          ${feedback}${this.#renderButtons()}
        </div>
      </div>
    </div>`;
  }

  get #isReadersTurn(): boolean {
    return this.#game.turn === this.question.player;
  }

  /** True while moves are made on the board, and not only looked at. */
  get #isPlayed(): boolean {
    return this.#sequel === 'play' || (!this.#graded && this.question.choices.length === 0);
  }

  #renderButtons() {
    const { t, verdict } = this;
    const game = this.#game;
    const retry = this.retryButton();
    if (!verdict) return toolbar(this.hintButton(this.#isReadersTurn), game.index > 0 && retry);
    const { length: answered } = verdict.moves;
    const goTo = (index: number, sequel?: Sequel) => () =>
      this.#setGame(this.question.gameAfter(recordOf(game, index)), sequel);
    const playOn = this.#graded?.plies !== 1 && {
      label: t('l-play-on'),
      action: goTo(answered, 'play'),
    };
    if (this.#sequel)
      return this.#play?.renderSequel(game, answered, goTo, retry, playOn) ?? toolbar(retry);
    const why = {
      label: t('l-show-why'),
      primary: verdict.correct,
      action: goTo(answered, 'walk'),
    };
    return toolbar(retry, playOn, why);
  }

  #modelAnswer(): GradedMove | undefined {
    const right = this.question.choices.find((choice) => choice.correct);
    return right
      ? this.question.grade(right.move)
      : modelMove(this.#game.position, this.#game.setup.rules);
  }

  #setGame(game: LGame, sequel?: Sequel): void {
    this.#game = game;
    this.#sequel = sequel;
    this.#play?.clear();
  }

  #createPlay(): Play | undefined {
    return (
      playCode.value &&
      new playCode.value(this, this.localizer, {
        game: () => (this.described === this.question && this.#isPlayed ? this.#game : null),
        reader: () => this.question.player,
        submit: (move) => (this.#sequel ? void this.#game.play(move) : this.playAsUser(move)),
        replied: (played) => {
          this.positionChanged();
          if (played && !this.#sequel) this.events.emit(['move', played]);
        },
      })
    );
  }
}

define('l-game-puzzle', LGamePuzzle);

declare global {
  interface HTMLElementTagNameMap {
    'l-game-puzzle': LGamePuzzle;
  }
}
