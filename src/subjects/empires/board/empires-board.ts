import { html, nothing } from 'lit';
import { isGiven, type Option } from '../../../core/options.js';
import { ignored, type Warning } from '../../../core/warnings.js';
import { keyLegend } from '../../../kit/board/bars.js';
import { BoardWidget } from '../../../kit/board/board-widget.js';
import type { Board, Chosen } from '../../../kit/board/board.js';
import type { Pace } from '../../../kit/board/game-loop.js';
import { formStyles } from '../../../kit/forms.js';
import { option, switchOption } from '../../../kit/options.js';
import { define } from '../../../kit/tags.js';
import { drawForPaper } from '../cards/card-table.js';
import { isTimeForTalks } from '../engine/computer/diplomacy.js';
import type { EmpiresGame } from '../engine/game.js';
import { TABLE_SEATS } from '../engine/rounds.js';
import '../messages/en-board.js';
import '../messages/en.js';
import { WithEmpiresSetup } from '../setup-options.js';
import { setupWarnings } from '../setup-warnings.js';
import { choosingStyles } from '../table/choosing-styles.js';
import { EmpiresTable } from '../table/empires-table.js';
import { needsMap, plainScene } from '../table/scene.js';
import { cellsOf, isCrowd, notablePlayers } from '../table/standing.js';
import { tableStyles } from '../table/styles.js';
import { Wording } from '../table/wording.js';
import { Adviser } from './adviser.js';
import { renderChart } from './chart.js';
import { CrowdControls } from './crowd-controls.js';
import { engine } from './engine.js';
import { ALL, GameForm, type NewGame } from './game-form.js';
import { drawCaptures, drawVictory } from './marks.js';
import { moveListView } from './move-list.js';
import { NewGamePanel } from './new-game.js';
import { renderPicking } from './picking.js';
import { recapOf, type Deed } from './recap.js';
import { renderScoreboard } from './scoreboard.js';
import { renderStatus } from './status.js';
import { styles } from './styles.js';
import { renderTally } from './tally.js';
import { renderTools } from './tools.js';
import { TreatyDesk, type Talks } from './treaty-desk.js';

export interface EmpiresState {
  readonly round: number;
  readonly players: readonly string[];
  readonly survivors: number;
  readonly totals: Readonly<Record<string, number>>;
  readonly takeable: readonly string[];
  readonly treaties: readonly Readonly<Record<string, number>>[];
  /** With `?` for each card that is face down. */
  readonly layout: string;
  readonly owners: string;
}

/** Time to read that one has nothing to take, and to reach for a treaty. */
const FORCED_PASS_DELAY = 1800;
/** The pass clears the marks of lost cards, so there is longer to find them. */
const LOSSES_DELAY = 4000;
/**
 * The value of `people` on a number grid that the reader has set up, until they pick their cells.
 * It overrides the author's `people`, whose cells may not exist on that grid.
 */
const YET_TO_PICK = '';

// A mixin's base needs a name, for the declaration files.
abstract class EmpiresBoardBase extends BoardWidget<EmpiresGame, EmpiresState> {}

/**
 * This element shows Alex Hart's Kings, Queens or Empires as a game to play, a replay or a diagram.
 * See docs/empires-rules.md. For the levels of play, see docs/engines.md#the-empires-computer.
 *
 * On a grid of numbers, the reader first picks a cell to play from, or chooses to watch. Giving
 * `computer`, `people`, `order` or `players` skips that step.
 *
 * @tag empires-board
 * @csspart scoreboard - The table of totals.
 * @csspart chart - The chart of the totals in each round.
 * @csspart result - The box that says who won and why the game ended.
 * @csspart treaty - The panel for making treaties.
 * @csspart offer - Each offer in that panel.
 * @csspart new-game - The panel of variants that New game opens.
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
 * <empires-board game="queens" players="3" seed="8" level="hard"></empires-board>
 * ```
 */
export class EmpiresBoard extends WithEmpiresSetup(EmpiresBoardBase) {
  static override styles = [BoardWidget.styles, formStyles, tableStyles, choosingStyles, styles];

  /**
   * New game opens a panel in which the reader can choose variants. Their choices override your
   * attributes until `reset()` is called. With `off`, New game restarts without the panel.
   */
  @option(switchOption(true)) variants: Option<boolean>;

  protected readonly engine = engine;

  #table = new EmpiresTable(this, this.localizer);
  #desk = new TreatyDesk(this, this.localizer);
  #newGamePanel = new NewGamePanel(this.localizer);
  #crowd = new CrowdControls(this.loop, (session) => {
    if (session !== this.described?.shown) return;
    session.browse(session.game.index);
    this.model.store();
    this.announce();
  });
  #adviser = new Adviser(this, this.#table);
  /** How many people pick a cell, in a number grid that the reader has set up. */
  #seatsToPick = 1;
  /** Kept for the position, since in a crowd it covers thousands of moves. */
  #recap?: { index: number; deeds: Deed[] };

  /** By link, the others are not there to agree to a treaty. */
  protected override get options(): Readonly<Record<string, unknown>> {
    return {
      ...super.options,
      treaties: this.treaties ?? (this.isOn('byLink') ? 'off' : undefined),
    };
  }

  protected describeGame(game: EmpiresGame): EmpiresState {
    const { round, players, survivors, totals, treaties, layout, owners } = game;
    return {
      round,
      players,
      survivors,
      totals,
      takeable: game.takeable(),
      treaties,
      layout,
      owners,
    };
  }

  protected override clearInput(): void {
    this.#table.clear();
    this.#desk.clear(this.session.game);
    this.#newGamePanel.close();
    this.#crowd.clear();
    this.#adviser.clear();
    this.#recap = undefined;
  }

  /** @internal */
  protected override warningsOn(board: Board<EmpiresGame>): Warning[] {
    const { mode } = board.session;
    return [
      ...super.warningsOn(board),
      ...setupWarnings(this.options),
      ...(mode === 'play' ? [] : ignored(this, ['variants'], 'with', `mode="${mode}"`)),
    ];
  }

  /** @internal */
  protected override pace(): Pace | null {
    const { game, personToMove } = this.session;
    if (this.#isPicking || this.#newGamePanel.isOpen) return null;
    if (!personToMove) return isCrowd(game.match) ? this.#crowd.pace(game) : super.pace();
    const hasLost = this.#deeds.some(({ losses }) => losses.length > 0);
    return this.#desk.isOpen
      ? null
      : { delay: hasLost ? LOSSES_DELAY : FORCED_PASS_DELAY, moves: 1 };
  }

  /** @internal */
  protected override isUnattended(): boolean {
    const { game, personToMove } = this.session;
    return !personToMove && (isCrowd(game.match) || !this.#hasPeopleLeft());
  }

  protected override updated(): void {
    super.updated();
    const talks = this.isConnected && this.described ? this.#talks() : null;
    const expectsOffers = talks?.seats.hasComputers && isTimeForTalks(talks.game);
    if (talks && (expectsOffers || this.#desk.isOpen)) this.#desk.survey(talks);
  }

  protected renderGame(): unknown {
    if (this.#newGamePanel.isOpen) return this.#renderNewGame();
    const { game, mode, watching, personToMove, seats } = this.session;
    const { match } = game;
    const words = new Wording(match, this.t);
    const isPicking = this.#isPicking;
    const isReader = (player: number) => seats.hasComputers && !isPicking && this.#isPerson(player);
    const players = notablePlayers(match, isReader);
    const table = this.#table.render({
      match,
      input: isPicking ? { seats: this.#seatCount } : personToMove ? 'capture' : null,
      featured: seats.hasPeople && !isPicking ? isReader : undefined,
      marks: [this.#drawMarks(), this.model.companion?.draw()],
    });
    const scoreboard = isPicking ? nothing : this.#renderScoreboard(players, isReader, words);
    const history = this.#renderHistory();
    const hasHistory = this.isOn('controls') && !(watching && isCrowd(match));
    const isHistoryNear = this.isRead || watching || !hasHistory || game.result !== null;
    const hasKeys = !watching && !game.result && !needsMap(match.deal);
    const keys = hasKeys ? keyLegend(this.t('e-keys')) : nothing;
    let panel: unknown;
    if (isPicking) panel = this.#renderPicking(words);
    else if (mode === 'diagram') panel = [this.renderNotes(), scoreboard];
    else {
      // With the controls off, the history holds nothing but Pause.
      const tools = [
        watching || game.result || !this.#hasPeopleLeft() ? nothing : this.#renderTools(),
        isHistoryNear ? history : nothing,
        game.result ? renderTally(players, words) : nothing,
      ];
      const [spoken, box] = this.#renderStatus(words);
      const notes = this.renderNotes(mode === 'replay' ? box : undefined);
      panel = [
        spoken,
        this.isRead ? notes : nothing,
        mode === 'replay' ? nothing : box,
        tools,
        this.isRead ? nothing : notes,
        scoreboard,
        hasHistory ? nothing : keys,
      ];
    }
    return html`<div class="columns">
        ${table}
        <div class="panel" .style=${`--players:${isCrowd(match) ? 0 : players.length}`}>
          ${panel}
        </div>
      </div>
      ${
        mode === 'diagram' || isPicking
          ? nothing
          : html`<div class="columns">
              ${hasHistory ? html`<div class="panel">${isHistoryNear ? nothing : [history, keys]}${this.#renderMoveList(words)}</div>` : nothing}
              ${renderChart(players, words)}
            </div>`
      }`;
  }

  /** The moves since the last turn of the person who moves next. */
  get #deeds(): Deed[] {
    const { match, index } = this.session.game;
    if (this.#recap?.index !== index) {
      const { territory, player } = match;
      const waiting = isCrowd(match) ? [player] : territory.order.from(player);
      this.#recap = { index, deeds: recapOf(match, waiting.find(this.#isPerson)) };
    }
    return this.#recap.deeds;
  }

  #drawMarks() {
    const { game, mode } = this.session;
    const { match, result } = game;
    if (mode === 'diagram' || needsMap(match.deal)) return nothing;
    return result ? drawVictory(result.winners, match) : drawCaptures(this.#deeds, match);
  }

  #renderScoreboard(
    players: readonly number[],
    isReader: (player: number) => boolean,
    words: Wording,
  ) {
    const { game } = this.session;
    const { match } = game;
    const show = needsMap(match.deal)
      ? (player: number) => this.#table.show(cellsOf(player, match))
      : null;
    return renderScoreboard(game, { players, isReader, show }, words);
  }

  /** On a number grid where the author has seated nobody, the reader picks a cell first. */
  get #isPicking(): boolean {
    const { game, mode } = this.session;
    const { people } = this.model.chosen;
    const isSeated =
      [this.computer, this.people, this.order].some(isGiven) ||
      game.players.length < game.match.deal.values.length;
    const isOpen = people === undefined ? !isSeated : people === YET_TO_PICK;
    const isFreshGrid = !game.match.deal.cards && game.length === 0;
    return mode === 'play' && isFreshGrid && isOpen && !this.model.aside && !this.isOn('byLink');
  }

  get #seatCount(): number {
    return this.model.chosen.people === YET_TO_PICK ? this.#seatsToPick : 1;
  }

  #isPerson = (player: number): boolean => {
    const { mode, seats, game } = this.session;
    return mode === 'play' && !seats.isComputer(game.players[player]);
  };

  #hasPeopleLeft(): boolean {
    const { territory, player } = this.session.game.match;
    return territory.order.from(player).some(this.#isPerson);
  }

  #talks(): Talks | null {
    const { game, seats, personToMove } = this.session;
    const { match } = game;
    if (!personToMove || !match.rules.treaties || this.#isPicking) return null;
    const { territory, player } = match;
    const partners = isCrowd(match)
      ? [player, ...territory.rivals(player).slice(0, TABLE_SEATS)]
      : [...game.players.keys()];
    const sign = (move: string) => {
      const { selected } = this.#table;
      this.playAsUser(move);
      // Signing uses no turn, so the cards that were chosen for this one still stand.
      const isSameTurn = this.session.game === game && match.record.treaties.has(game.index - 1);
      if (isSameTurn && match.player === player) this.#table.select(selected);
    };
    return { game, seats, partners: partners.filter((other) => territory.isAlive(other)), sign };
  }

  /** The panel takes the table's place on screen, but not on paper. */
  #renderNewGame() {
    const panel = this.#newGamePanel.render((game) => this.#startNew(game), this.model.hasWork);
    const { match } = this.session.game;
    // A map is painted only while it is on screen.
    return html`${panel}${needsMap(match.deal) ? nothing : drawForPaper(plainScene(match))}`;
  }

  #renderPicking(words: Wording) {
    return renderPicking(words, {
      count: this.#seatCount,
      cells: this.#table.selected,
      seat: (people) => this.#begin(this.session.game, { ...this.model.chosen, people }),
      newGame: this.isOn('controls') ? () => this.#newGame() : null,
    });
  }

  #renderStatus(words: Wording) {
    return renderStatus(this.session, words, {
      table: this.#table,
      recap: this.#deeds,
      hint: this.#adviser.describe(words),
      isTalking: this.#desk.isOpen,
      isReaderOut: !this.session.watching && !this.#hasPeopleLeft(),
    });
  }

  #renderTools() {
    const { game } = this.session;
    return renderTools(this.session, this.t, {
      table: this.#table,
      desk: game.match.rules.treaties ? this.#desk : null,
      talks: this.#talks(),
      play: (move) => this.playAsUser(move),
      hint: this.offersHints && this.#adviser.button(game, this.t),
      isBare: !this.isOn('controls'),
    });
  }

  #renderHistory() {
    const { session } = this;
    const own = {
      third: 'pause' as const,
      newGame: () => this.#newGame(),
      offersVariants: this.isOn('variants'),
    };
    if (!isCrowd(session.game.match) || !this.isOn('controls')) return this.renderControls(own);
    const back = () => this.#crowd.roundBack(session);
    const step = () => this.#crowd.roundOn(session);
    return [this.renderControls({ ...own, back, step }), this.#crowd.render(session, this.t)];
  }

  #renderMoveList(words: Wording) {
    return isCrowd(words.match) ? nothing : this.renderMoves(moveListView(words));
  }

  #newGame(): void {
    const { game, seats } = this.session;
    if (!this.isOn('variants') || this.isOn('byLink')) {
      this.restart();
      return;
    }
    const people = this.#isPicking
      ? this.#seatCount
      : game.players.filter((name) => !seats.isComputer(name));
    const authored = { order: isGiven(this.order), turn: isGiven(this.turn) };
    this.#newGamePanel.open(new GameForm({ game, level: this.model.level, people }, authored));
  }

  #startNew({ game, level, people }: NewGame): void {
    const names = typeof people === 'number' ? [] : people === ALL ? [ALL] : people;
    const isPicked = typeof people === 'number' && people > 0;
    this.#seatsToPick = isPicked ? people : 1;
    this.#begin(game, { level, people: isPicked ? YET_TO_PICK : names.join(' ') || 'none' });
  }

  #begin(game: EmpiresGame, chosen: Chosen): void {
    this.model.begin(game, chosen);
    this.commit();
  }
}

define('empires-board', EmpiresBoard);

declare global {
  interface HTMLElementTagNameMap {
    'empires-board': EmpiresBoard;
  }
}
