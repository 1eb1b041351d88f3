import { html, nothing } from 'lit';
import type { WrittenChoice } from '../../../core/choices.js';
import { isGiven, readWord, type Difficulty, type Option } from '../../../core/options.js';
import { ignored, type Warning } from '../../../core/warnings.js';
import type { Translate } from '../../../kit/language/translator.js';
import { columnStyles } from '../../../kit/layout.js';
import { setApart } from '../../../kit/language/intl.js';
import { option } from '../../../kit/options.js';
import { PuzzleWidget } from '../../../kit/puzzle/puzzle-widget.js';
import { onPaper } from '../../../kit/puzzle/views.js';
import { define } from '../../../kit/tags.js';
import { paragraph, sentences, text, toolbar } from '../../../kit/views.js';
import { CardTable, drawForPaper } from '../cards/card-table.js';
import { drawBadge } from '../cards/signs.js';
import { outlookAfter } from '../engine/outlook.js';
import '../messages/en.js';
import { WithEmpiresSetup } from '../setup-options.js';
import { setupWarnings } from '../setup-warnings.js';
import { needsMap, plainScene } from '../table/scene.js';
import { notablePlayers } from '../table/standing.js';
import { tableStyles } from '../table/styles.js';
import { Wording } from '../table/wording.js';
import { describeChoice, drawChoice } from './choice-picture.js';
import { generateQuestion } from './generator.js';
import type { Facts } from './goals/goal.js';
import { GOAL_NAMES, type GoalName } from './goals/index.js';
import { judgement } from './goals/judgement.js';
import { inputCode } from './on-demand.js';
import type { TableInput } from './table-input.js';
import { EmpiresQuestion } from './question.js';
import { styles } from './styles.js';

// A mixin's base needs a name, for the declaration files.
abstract class EmpiresPuzzleBase extends PuzzleWidget<EmpiresQuestion> {}

/**
 * This element asks which cards the player to move should take in Alex Hart's Kings, Queens or
 * Empires. The reader makes one capture of at least one card, and every capture that meets the goal
 * is right. A goal that no capture meets is an error. There are four goals:
 *
 * - `strongest` asks for the strongest total.
 * - `safe` asks for the largest total that no bordering rival beats in strength, going by the
 *   totals and borders after the move.
 * - `total` asks for a total of exactly `target`.
 * - `denial` asks for a total that no rival could beat on its next turn, by taking cards or by
 *   passing. The way to succeed is to take a card that a rival needs. Every surviving rival counts,
 *   bordering or not. Each is judged as if it moved next on the table that the answer leaves, and a
 *   stronger one may take the reader's cards. All the cards must be face up.
 *
 * Choices are compared only with each other, so the right one need not be the best capture on the
 * table. For a matter of judgement, mark a choice `correct`. The puzzle then asks which move is
 * best, and its feedback gives the sum and the neighbours' totals without naming a goal.
 *
 * Here `seed` generates a whole puzzle and not just a deal, so use `layout` for a position of your
 * own. The size of a `denial` table is limited, and so is the number of cards that can be taken in
 * a puzzle without choices. See docs/limits.md#puzzles-and-questions.
 *
 * @tag empires-puzzle
 * @fires before-move - In a puzzle without choices, the reader is about to answer on the table.
 *   Call `preventDefault()` to refuse the answer.
 * @fires move - In a puzzle without choices, a capture has been played as the answer.
 * @csspart board - The card table.
 * @csspart cell - Each cell that the reader can press.
 * @csspart card - Each card (an SVG shape). A map has none.
 * @csspart territory - The region of each empire (an SVG shape). A map has none.
 * @cssprop --boardlets-board-size - The greatest width of the card table. By default it fits the
 *   cards.
 * @cssprop [--boardlets-card=#fffdf8] - The colour of a card's face. Keep it light.
 * @cssprop [--boardlets-card-back=#aab4c8] - The colour of a card's back.
 * @cssprop [--boardlets-takeable=#f5b400] - The colour of the ring on a card that can be taken.
 * @cssprop --boardlets-diamonds - The colour of Diamonds, orange by default.
 * @cssprop --boardlets-spades - The colour of Spades, blue by default.
 * @cssprop --boardlets-clubs - The colour of Clubs, green by default.
 * @cssprop --boardlets-hearts - The colour of Hearts, magenta by default.
 * @cssprop --boardlets-diamonds-2 - The colour of the second deck's Diamonds, ochre by default.
 * @cssprop --boardlets-spades-2 - The colour of the second deck's Spades, teal by default.
 * @cssprop --boardlets-clubs-2 - The colour of the second deck's Clubs, violet by default.
 * @cssprop --boardlets-hearts-2 - The colour of the second deck's Hearts, grey by default.
 * @example
 * ```html
 * <empires-puzzle layout="2C 10S 7D AH / 4H KD 6C KS" goal="safe"></empires-puzzle>
 * ```
 */
export class EmpiresPuzzle extends WithEmpiresSetup(EmpiresPuzzleBase) {
  static override styles = [PuzzleWidget.styles, columnStyles, tableStyles, styles];

  /**
   * This player moves first.
   * @default The first player
   */
  @option({ generated: true }) turn: Option;
  /**
   * These moves lead to the puzzle's position. Separate them with commas. See
   * docs/notation.md#empires-moves.
   */
  @option({ generated: true }) moves: Option;
  /**
   * This chooses what the capture must achieve.
   * @default `strongest`, or `total` if there is a `target`
   */
  @option({ values: GOAL_NAMES, featured: true }) goal: Option<GoalName>;
  /** The reader must reach this total, counting the cards already held. Write it in decimal. */
  @option({ generated: true, featured: true }) target: Option<number>;

  #cards = new CardTable(this);
  #input?: TableInput;

  protected override setup(): unknown[] {
    if (readWord('goal', this.goal, GOAL_NAMES) === 'denial') this.need('denial', 'goal');
    return super.setup();
  }

  protected readQuestion(choices: readonly WrittenChoice[]): EmpiresQuestion {
    return new EmpiresQuestion(this.options, choices);
  }

  protected generateQuestion(
    seed: string,
    difficulty: Difficulty,
    edition: number,
  ): EmpiresQuestion {
    return generateQuestion(this.options, seed, difficulty, edition);
  }

  /** @internal */
  protected override warningsOn(question: EmpiresQuestion): Warning[] {
    const { options } = this;
    const warnings = [...super.warningsOn(question), ...setupWarnings(options)];
    const add = (names: string[], cause: 'with' | 'without', other: string) =>
      warnings.push(...ignored(options, names, cause, other));
    if (question.wording === judgement) add(['goal', 'target'], 'with', '<puzzle-choice correct>');
    else if (!question.goal.usesTarget) add(['target'], 'without', 'goal="total"');
    // An answer is never a treaty, and a generated table is dealt from one deck.
    if (!isGiven(this.moves)) add(['treaties'], 'without', 'moves');
    const generator = ['seed', 'difficulty'].find((name) => isGiven(options[name]));
    if (generator) add(['decks'], 'with', generator);
    return warnings;
  }

  protected override showMoves(): void {
    this.#input?.table.clear();
  }

  /** @internal */
  override describeAnswer(move: string, question: EmpiresQuestion, t: Translate): string {
    const [cells, words] = [question.read(move), new Wording(question.game.match, t)];
    return `${words.terms(cells)}, ${words.cells(cells)}`;
  }

  protected hintSteps(): string[] {
    const { wording, solution } = this.question;
    const facts = this.#facts;
    const total = facts.words.number(outlookAfter(facts.words.match, facts.best).total);
    return [...wording.hints(facts, total), this.t('e-hint-cells', { cells: solution })];
  }

  protected renderContent(): unknown {
    const { t, question, verdict } = this;
    const facts = this.#facts;
    const { words } = facts;
    const { match } = words;
    const captures = question.choices.map(({ move }) => question.read(move));
    const most = Math.max(...captures.map(({ length }) => length));
    const choices = this.renderChoices({
      picture: ({ move }) => drawChoice(question.read(move), most, plainScene(match)),
      describe: ({ move }) => describeChoice(question.read(move), words),
    });
    const table = this.#renderTable(words);
    const submit = (move: string) => this.playAsUser(move);
    const isChoosing = captures.length === 0 && !verdict;
    const youAre = t('e-you-are', { player: words.player(match.player) });
    return html`${this.renderPrompt(sentences(youAre, question.wording.ask(facts)))}
      <div class="columns">
        ${table}
        <div class="panel">
          ${this.#renderStanding(words)}${choices}
          ${isChoosing ? this.#input?.renderTools(words, this.#freeHintButton(), submit) : nothing}
          ${this.renderFeedback((move, correct) => this.#explain(move, correct).map(paragraph))}
          ${isChoosing ? nothing : toolbar(verdict ? this.retryButton() : this.hintButton())}
        </div>
      </div>`;
  }

  /** It shows the choice under the pointer, or else the answer. Paper shows the question alone. */
  #renderTable(words: Wording) {
    const { question, verdict, t } = this;
    const { match } = words;
    const { territory, player, deal } = match;
    const move = this.previewed?.move ?? verdict?.moves.at(-1);
    const shown = move === undefined ? undefined : question.read(move);
    const start = { ...plainScene(match), takeable: new Set(territory.takeable(player)) };
    const isFree = question.choices.length === 0;
    if (!isFree && !needsMap(deal)) {
      const scene = { ...start, selected: new Set(shown) };
      const describe = (cell: number) => words.cell(cell, scene);
      const cards = this.#cards.render({ scene, describe, isTappable: null }, t);
      return onPaper(cards, shown && drawForPaper(start));
    }
    const input = (this.#input ??= inputCode.value && new inputCode.value(this, this.localizer));
    if (!input) return html`<div class="panel">${inputCode.renderWait(this, t)}</div>`;
    const table = input.table.render({
      match,
      shown,
      input: 'capture',
      locked: !isFree || verdict !== null,
      featured: (other) => other === player,
    });
    const isChanged = (shown ?? input.table.selected).length > 0 && !needsMap(deal);
    return onPaper(table, isChanged && drawForPaper(start));
  }

  /** The last hint names the cards, and a map goes to them. */
  #freeHintButton() {
    const hint = this.hintButton();
    if (!hint) return hint;
    const action = () => {
      hint.action();
      if (this.hintStep === this.hintSteps().length) this.#input?.table.show(this.question.best);
    };
    return { ...hint, action };
  }

  get #facts(): Facts {
    const { game, target, best, choices } = this.question;
    return { words: new Wording(game.match, this.t), target, best, hasChoices: choices.length > 0 };
  }

  /** The arithmetic of a capture, and how it stands to the goal. A first miss is told only what is wrong. */
  #explain(move: string, correct: boolean): string[] {
    const facts = this.#facts;
    const { words } = facts;
    const cells = this.question.read(move);
    const outlook = outlookAfter(words.match, cells);
    const sum = `${setApart(`${words.sum(cells)} = ${words.number(outlook.total)}`, this.t)}.`;
    const { wording } = this.question;
    return this.isFirstMistake
      ? [sentences(sum, wording.fault(facts, outlook))]
      : [sum, ...wording.explain(facts, outlook, correct)];
  }

  /** Each total, and what the answer on show makes of it. */
  #renderStanding(words: Wording) {
    const { match, t } = words;
    const { territory, player: reader, rules } = match;
    const move = this.verdict?.moves.at(-1);
    const { totals } = territory;
    const after = move
      ? territory.after(reader, this.question.read(move), () => totals.slice())
      : totals;
    const entry = (player: number) => {
      const name = words.player(player) + (player === reader ? ` · ${t('you')}` : '');
      const change = after[player] === totals[player] ? '' : ` → ${words.number(after[player])}`;
      return html`<span class="who">
        ${drawBadge(match, player)}${text(name)}
        <strong dir="ltr"
          >${text(words.number(totals[player]))}<span class="screen-only"
            >${text(change)}</span
          ></strong
        >
      </span>`;
    };
    const players = notablePlayers(match, (player) => player === reader);
    return html`<p class="standing">
      ${players.filter((player) => territory.isAlive(player)).map(entry)}
      ${rules.base === 10 ? nothing : text(t('e-in-base', { base: rules.base }))}
    </p>`;
  }
}

define('empires-puzzle', EmpiresPuzzle);

declare global {
  interface HTMLElementTagNameMap {
    'empires-puzzle': EmpiresPuzzle;
  }
}
