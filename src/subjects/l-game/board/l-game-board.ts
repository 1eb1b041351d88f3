import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { parseCells } from '../../../core/cells.js';
import { within } from '../../../core/errors.js';
import type { Option } from '../../../core/options.js';
import { latinise, tidy } from '../../../core/text.js';
import { BoardWidget } from '../../../kit/board/board-widget.js';
import type { Engine } from '../../../kit/board/board.js';
import { gridStyles } from '../../../kit/grid/cell-grid.js';
import { HINT } from '../../../kit/icons.js';
import { option, switchOption } from '../../../kit/options.js';
import { define } from '../../../kit/tags.js';
import { status } from '../../../kit/status.js';
import { announcement, sentences, text } from '../../../kit/views.js';
import { modelMove, type GradedMove } from '../engine/analysis.js';
import { has, namesOf, setOf, SIDE, type Cells } from '../engine/board.js';
import { LEVELS, think } from '../engine/computer.js';
import { createGame, type LGame } from '../engine/game.js';
import { formatPosition, parseMove } from '../engine/notation.js';
import { PLAYERS, RULE_SETS, type Player, type Rules } from '../engine/rules.js';
import '../messages/en.js';
import { drawBadge, drawDiagram } from '../table/drawing.js';
import { handStyles } from '../table/hand-styles.js';
import { LGameTable } from '../table/l-game-table.js';
import { MoveInput } from '../table/move-input.js';
import { describeBestPlay, describePosition, describeResult } from '../table/position-wording.js';
import { drawSuggestion, drawTiles } from '../table/overlays.js';
import { drawStuck } from '../table/stuck.js';
import { tableStyles } from '../table/styles.js';
import * as wording from '../table/wording.js';
import { AnalysisPanel } from './analysis.js';
import { styles } from './styles.js';

export interface LGameState {
  readonly position: string;
  readonly rules: Rules;
}

const engine: Engine<LGame> = {
  format: 'boardlets/l-game',
  levels: LEVELS,
  create: createGame,
  think,
};

const readMarks = (name: string, value: unknown) =>
  within(name, () => setOf(parseCells(latinise(tidy(value ?? '')), SIDE, SIDE)));

/**
 * This element shows Edward de Bono's L-game as a game to play, a replay or a diagram. The players
 * are named `red` and `blue`. Unless it is a diagram, the board states the aim of the game and how
 * its rules differ from the classic ones. For the levels of play, see docs/engines.md#the-computer.
 *
 * @tag l-game-board
 * @csspart players - The names of the two players.
 * @csspart analysis - The panel that `analysis` adds.
 * @csspart ghost - The faint L that `ghost` draws (an SVG shape).
 * @csspart piece - Each L (an SVG shape).
 * @csspart red - Red's L.
 * @csspart blue - Blue's L.
 * @csspart disc - Each disc (an SVG shape).
 * @cssprop --boardlets-red - The colour of the hatched L. By default it is red, tinted with the
 *   text colour.
 * @cssprop --boardlets-blue - The colour of the solid L. By default it is blue, tinted with the
 *   text colour.
 * @cssprop [--boardlets-disc=#16161a] - The colour of the discs.
 * @cssprop [--boardlets-board-size=21em] - The greatest width of the board.
 * @example
 * ```html
 * <l-game-board level="hard"></l-game-board>
 * <l-game-board mode="diagram" position="RRR./RBBB/oB../.o.." marks="d1"></l-game-board>
 * ```
 */
export class LGameBoard extends BoardWidget<LGame, LGameState> {
  static override styles = [BoardWidget.styles, gridStyles, tableStyles, handStyles, styles];

  /**
   * The game starts from this position. See docs/notation.md#l-game-positions.
   * @default oRR./.BR./.BR./.BBo
   */
  @option({ rows: true }) position: Option;
  /**
   * The game is played under this set of rules. See docs/rules.md#variants.
   * @default classic
   */
  @option({ values: RULE_SETS, featured: true }) rules: Option<Rules>;
  /** A panel shows who wins with perfect play, and lists every move grouped by its result. */
  @option(switchOption(false, { featured: true })) analysis: Option<boolean>;
  /** These cells, such as `a1 d4`, are marked to point them out. */
  @option({ live: true, read: readMarks }) marks: Option;
  /**
   * A faint L is drawn on these four cells in the position at which the board opens. See
   * docs/articles.md#drawings.
   */
  @option({ live: true }) ghost: Option;

  protected readonly engine = engine;

  #table = new LGameTable(this, this.t);
  #input = new MoveInput(this, this.localizer, (move) => this.playAsUser(move));
  #analysisPanel = new AnalysisPanel();
  #hint?: GradedMove;

  protected describeGame({ position, setup }: LGame): LGameState {
    return { position: formatPosition(position), rules: setup.rules };
  }

  protected override clearInput(): void {
    this.#input.clear();
    this.#hint = undefined;
  }

  protected renderGame(): unknown {
    const { game, mode, personToMove } = this.session;
    const marks = readMarks('marks', this.marks);
    const table = this.#table.render({
      game,
      hand: this.#input.offer(personToMove ? game : null),
      still: mode === 'diagram' ? this.#describeDiagram(marks) : undefined,
      overlay: [
        drawTiles(marks, 'mark'),
        this.model.companion?.draw(),
        drawSuggestion(this.#shownHint?.move),
        game.result && mode !== 'diagram' ? drawStuck(game.position) : nothing,
      ],
      note: (cell) => (has(marks, cell) ? `, ${this.t('marked')}` : ''),
    });
    if (mode === 'diagram' && !this.isOn('analysis')) return [table, this.renderNotes()];
    return html`<div class="columns">
      ${table}
      <div class="panel">
        ${mode === 'diagram' ? [this.renderNotes(), this.#renderAnalysis()] : this.#renderPanel()}
      </div>
    </div>`;
  }

  #renderPanel() {
    const { game, mode, watching, running } = this.session;
    const live = !(watching && running);
    const badge = (player: string) =>
      html`${drawBadge(player as Player)}
        <span class="unseen">${text(this.t(player as Player))}</span>`;
    const picture = (index: number, line: LGame) => {
      const [before, { move }] = [line.positionAt(index), line.recorded(index)];
      return guard([before, move], () => drawDiagram(before, parseMove(move)));
    };
    const isPlayed = !watching && !game.result;
    const { isRead } = this;
    const heading = [
      this.#renderPlayers(),
      html`<p class="caption">${text(this.t(`l-rules-${game.setup.rules}`))}</p>`,
    ];
    const guidance = this.#renderStatus(live);
    const isCaption = mode === 'replay';
    const notes = this.renderNotes(isCaption ? guidance : undefined);
    return [
      isRead ? nothing : heading,
      announcement(wording.describeLastMove(game, this.t), live),
      isRead ? notes : nothing,
      isCaption ? nothing : guidance,
      isPlayed ? this.#input.renderTools(this.#hintButton()) : nothing,
      this.renderControls(),
      isRead ? nothing : notes,
      this.renderMoves({ badge, picture }),
      isRead ? heading : nothing,
      this.#renderAnalysis(),
      isPlayed ? this.#input.renderKeys() : nothing,
    ];
  }

  #describeDiagram(marks: Cells): string {
    const marked = marks > 0 && this.t('l-marks', { cells: namesOf(marks) });
    return sentences(
      describePosition(this.session.game.position, this.t),
      marked,
      this.model.companion?.describe(),
    );
  }

  /** A hint steps aside once the reader has put the L somewhere else. */
  get #shownHint(): GradedMove | undefined {
    const placed = this.#input.placedPiece;
    return placed === null || placed === this.#hint?.move.piece ? this.#hint : undefined;
  }

  #hintButton() {
    const { game } = this.session;
    const action = () => {
      this.#input.forgive();
      this.#hint = modelMove(game.position, game.setup.rules, this.#input.placedPiece);
    };
    return this.offersHints && { label: this.t('hint'), icon: HINT, action };
  }

  #renderPlayers() {
    const { game, seats, mode } = this.session;
    const active = game.result?.winners[0] ?? game.turn;
    const role = (player: Player) => {
      if (mode !== 'play' || !seats.hasComputers) return '';
      return ` · ${this.t(seats.isComputer(player) ? 'computer' : 'you')}`;
    };
    return html`<div class="players" part="players">
      ${PLAYERS.map(
        (player) =>
          html`<span class="player ${player} ${player === active ? 'active' : ''}">
            ${drawBadge(player)}${text(this.t(player) + role(player))}
          </span>`,
      )}
    </div>`;
  }

  #renderStatus(live: boolean) {
    const { t } = this;
    const { game, personToMove, paused, mode, seats } = this.session;
    const player = t(game.turn);
    if (!personToMove) {
      const waiting =
        mode === 'replay'
          ? sentences(
              t('move-of', { index: game.index, length: game.length }),
              t('l-to-move', { player }),
            )
          : sentences(paused && t('paused'), t(paused ? 'l-to-move' : 'l-thinking', { player }));
      return status(describeResult(game, t) ?? waiting, {
        live,
        final: game.result !== null,
      });
    }
    const hint = this.#shownHint;
    return this.#input.renderGuidance(
      seats.hasComputers ? t('your-move') : t('l-to-move', { player }),
      hint &&
        sentences(
          `${t('hint')}:`,
          wording.describeMove(hint.move, t),
          describeBestPlay(hint, game.turn, t),
        ),
    );
  }

  #renderAnalysis() {
    if (!this.isOn('analysis')) return nothing;
    const { game, personToMove } = this.session;
    const play = personToMove ? (move: string) => this.playAsUser(move) : undefined;
    return this.#analysisPanel.render({ game, piece: this.#input.placedPiece, play }, this.t);
  }
}

define('l-game-board', LGameBoard);

declare global {
  interface HTMLElementTagNameMap {
    'l-game-board': LGameBoard;
  }
}
