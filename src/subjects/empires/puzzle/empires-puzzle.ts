import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { formatMove } from '../engine/moves.js';
import { outlookAfter } from '../engine/outlook.js';
import { generateTask } from './generator.js';
import type { Goal } from './goals/index.js';
import { EmpiresTask } from './question.js';
import type { Choice } from '../../../core/choices.js';
import type { Option } from '../../../core/options.js';
import type { MoveDetail } from '../../../kit/events.js';
import { gridStyles } from '../../../kit/grid/cell-grid.js';
import { PuzzleWidget } from '../../../kit/puzzle/puzzle-widget.js';
import type { TaskSource } from '../../../kit/puzzle/task.js';
import { onPaper, puzzleStyles } from '../../../kit/puzzle/views.js';
import { theme } from '../../../kit/theme.js';
import { paragraph, sentences, status, text, toolbar } from '../../../kit/views.js';
import { drawBadge } from '../cards/drawing.js';
import { EmpiresTable, needsMap } from '../table/empires-table.js';
import { notablePlayers } from '../board/scoreboard.js';
import { setupOf, WithEmpiresSetup } from '../setup-options.js';
import { tableStyles } from '../table/styles.js';
import { Wording } from '../table/wording.js';
import { drawChoice } from './choice-picture.js';
import { explain, termsOf } from './explanation.js';
import { styles } from './styles.js';

// A mixin's base needs a name, for the declaration files.
abstract class EmpiresPuzzleBase extends PuzzleWidget<EmpiresTask> {}

/**
 * An Empires problem: which cards should the player to move take? The engine grades it.
 *
 * @tag empires-puzzle
 * @fires before-move - The reader is about to answer on the table. Cancel it to refuse the answer.
 * @fires move - The reader answered on the table.
 * @csspart board - The table.
 * @csspart cell - Each cell of the table.
 * @csspart card - Each card.
 * @csspart territory - The outline of each empire.
 */
export class EmpiresPuzzle extends WithEmpiresSetup(EmpiresPuzzleBase) {
  static override styles = [theme, gridStyles, puzzleStyles, tableStyles, styles];

  /** The player to move first. */
  @property() turn: Option;
  /** Moves played before the puzzle's position, split by commas. */
  @property() moves: Option;
  /** `strongest`, `safe` or `total`. */
  @property() goal: Option<Goal>;
  /** The total to reach. */
  @property() target: Option<number>;

  protected readonly generatedOptions = [
    'game',
    'layout',
    'owners',
    'order',
    'players',
    'cards',
    'size',
    'values',
    'turn',
    'moves',
    'target',
  ];

  #table = new EmpiresTable(this, this.localizer);
  #paperTable = new EmpiresTable(this, this.localizer);

  protected taskOptions() {
    const { turn, moves, goal, target } = this;
    return { ...setupOf(this), turn, moves, goal, target };
  }

  protected createTask({ recipe, choices }: TaskSource): EmpiresTask {
    const options = this.taskOptions();
    return recipe
      ? generateTask(options, recipe.seed, recipe.difficulty)
      : new EmpiresTask(options, choices);
  }

  protected startAttempt(): void {
    this.#table.clear();
  }

  protected showChoice({ move }: Choice): void {
    this.#table.select(this.exercise.read(move));
  }

  protected answerFreely(move: string): void {
    this.#attempt(move, 'api');
  }

  protected override showSolved(): void {
    this.#table.select(this.exercise.solution);
    this.conclude({ correct: true, move: this.solution() });
  }

  protected hintSteps(): string[] {
    const { t, exercise } = this;
    const { goal, solution, isJudgement } = exercise;
    const words = new Wording(exercise.game.match, t);
    const total = words.number(outlookAfter(words.match, solution).total);
    const missing = words.number(
      Math.max(0, exercise.target - exercise.game.total(exercise.game.turn)),
    );
    return [
      t(`e-hint-for-${isJudgement ? 'safe' : goal}`, { digit: total.slice(-1), missing }),
      goal === 'total'
        ? t('e-hint-one', { cells: words.cells(solution.slice(0, 1)) })
        : t('e-hint-total', { total }),
      t('e-hint-cells', { cells: this.solution() }),
    ];
  }

  protected solution(): string {
    return formatMove(this.exercise.game.match, { cells: this.exercise.solution });
  }

  protected renderContent(): unknown {
    const { t, exercise, verdict } = this;
    const { match } = exercise.game;
    const words = new Wording(match, t);
    const isFree = exercise.choices.length === 0;
    const view = {
      match,
      input: 'capture',
      featured: (player: number) => player === match.player,
    } as const;
    const table = this.#table.render({ ...view, locked: !isFree || verdict !== null });
    const isChanged = this.#table.selected.length > 0 && !needsMap(match.deal);
    const question = t(exercise.isJudgement ? 'e-ask-best' : `e-ask-${exercise.goal}`, {
      target: words.number(Math.max(0, exercise.target)),
    });
    const choices = this.renderChoices({
      picture: ({ move }) => drawChoice(exercise.read(move), words),
      describe: ({ move }) =>
        `${termsOf(exercise.read(move), words)}, ${words.cells(exercise.read(move))}`,
    });
    const { clear, take } = this.#table.tools((move) => this.#onUserMove(move));
    return html`${this.renderPrompt(sentences(t('e-you-are', { player: words.player(match.player) }), question))}
      <div class="columns">
        ${onPaper(table, isChanged && this.#paperTable.render({ ...view, locked: true }))}
        <div class="panel">
          ${this.#renderStanding(words)}${choices}${isFree && !verdict ? this.#renderStatus(words) : nothing}
          ${this.renderFeedback(({ move, correct }) => explain(exercise, move, correct, words).map(paragraph))}
          ${
            verdict
              ? toolbar(this.retryButton())
              : toolbar(
                  this.hintButton(),
                  isFree && clear,
                  isFree && { ...take, label: t('check') },
                )
          }
        </div>
      </div>`;
  }

  #renderStanding(words: Wording) {
    const { match, t } = words;
    const { territory, player: reader, rules } = match;
    const entry = (player: number) => {
      const name = words.player(player) + (player === reader ? ` · ${t('you')}` : '');
      return html`<span class="who">
        ${drawBadge(match, player)}${text(name)}
        <strong>${text(words.number(territory.totals[player]))}</strong>
      </span>`;
    };
    const players = notablePlayers(match, (player) => player === reader);
    return html`<p class="standing">
      ${players.filter((player) => territory.isAlive(player)).map(entry)}
      ${rules.base === 10 ? nothing : text(t('e-in-base', { base: rules.base }))}
    </p>`;
  }

  /** The sum is left undone: doing it is the exercise. */
  #renderStatus(words: Wording) {
    const { selected, complaint } = this.#table;
    const { territory, player } = words.match;
    const sum =
      selected.length > 0 &&
      `${words.number(territory.totals[player])} + ${termsOf(selected, words)} = ?`;
    return status(complaint ?? (sum || this.t('e-tap-cards')), { complaint: complaint !== null });
  }

  #onUserMove(move: string): void {
    const { exercise } = this;
    const allowed = this.events.allows({ move, player: exercise.game.turn, source: 'user' });
    if (allowed && this.usable() && this.exercise === exercise) this.#attempt(move, 'user');
  }

  #attempt(text: string, source: MoveDetail['source']): void {
    const { exercise } = this;
    const [cells, move] = [exercise.read(text), exercise.check(text)];
    this.#table.select(cells);
    this.conclude({ correct: exercise.isRight(cells), move }, [
      'move',
      { move, player: exercise.game.turn, source },
    ]);
  }
}
