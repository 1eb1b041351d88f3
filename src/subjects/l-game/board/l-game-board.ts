import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { modelMove, type GradedMove } from '../engine/analysis.js';
import { setOf, SIDE } from '../engine/board.js';
import { LEVELS, think } from '../engine/computer.js';
import { createGame, type LGame } from '../engine/game.js';
import { formatPosition } from '../engine/notation.js';
import { PLAYERS, type Player, type Rules } from '../engine/rules.js';
import { parseCells } from '../../../core/cells.js';
import { within } from '../../../core/errors.js';
import { readSwitch, type Option } from '../../../core/options.js';
import { problem } from '../../../core/problems.js';
import { latinise, tidy } from '../../../core/text.js';
import { BoardWidget } from '../../../kit/board/board-widget.js';
import { moveListStyles } from '../../../kit/board/move-list.js';
import type { GameKind } from '../../../kit/board/sitting.js';
import { HINT } from '../../../kit/icons.js';
import { gridStyles } from '../../../kit/grid/cell-grid.js';
import { PauseControl } from '../../../kit/board/pause-control.js';
import { theme } from '../../../kit/theme.js';
import { announcement, sentences, status, text } from '../../../kit/views.js';
import { drawBadge } from '../table/drawing.js';
import { LGameTable } from '../table/l-game-table.js';
import { tableStyles } from '../table/styles.js';
import * as wording from '../table/wording.js';
import { AnalysisPanel } from './analysis.js';
import { styles } from './styles.js';

export interface LGameState {
  readonly position: string;
  readonly rules: Rules;
}

const kind: GameKind<LGame> = {
  format: 'boardlets/l-game',
  levels: LEVELS,
  create: createGame,
  think,
  readPlayer(_, text) {
    if (PLAYERS.some((player) => player === text)) return text;
    throw problem('unknown-value', { text, allowed: 'red, blue, all, none' });
  },
};

/**
 * Edward de Bono's L-game: a game to play, a replay or a diagram.
 *
 * @tag l-game-board
 * @csspart players - The two players' names.
 * @csspart analysis - The solver's panel.
 * @csspart piece - Each L; also `red` or `blue`.
 * @csspart disc - Each disc.
 * @cssprop --boardlets-red - The hatched L.
 * @cssprop --boardlets-blue - The solid L.
 * @cssprop --boardlets-disc - The discs.
 * @cssprop --boardlets-board-size - The greatest width of the board.
 */
export class LGameBoard extends BoardWidget<LGame, LGameState> {
  static override styles = [theme, gridStyles, moveListStyles, tableStyles, styles];

  /** The starting position, such as `oRR./.BR./.BR./.BBo`. */
  @property() position: Option;
  /** `classic`, `misere`, `forced-neutral` or `both-neutrals`. */
  @property() rules: Option<Rules>;
  /** Shows who wins, and what each move leads to. */
  @property() analysis: Option<boolean>;
  /** Cells to point out, such as `a1 d4`. */
  @property() marks: Option;

  protected readonly kind = kind;

  #table = new LGameTable(this, this.localizer, (move) => this.playAsUser(move));
  #analysisPanel = new AnalysisPanel(this);
  #pauseControl = new PauseControl(this);
  #hint?: GradedMove;
  #showsAnalysis = false;
  #markedCells = 0;

  protected override configure(): void {
    super.configure();
    this.#showsAnalysis = readSwitch('analysis', this.analysis, false);
    this.#markedCells = within('marks', () =>
      setOf(parseCells(latinise(tidy(this.marks ?? '')), SIDE, SIDE)),
    );
  }

  protected gameOptions(): object {
    return { position: this.position, rules: this.rules };
  }

  protected describeGame({ position, setup }: LGame): LGameState {
    return { position: formatPosition(position), rules: setup.rules };
  }

  protected clearInput(): void {
    this.#table.clear();
    this.#hint = undefined;
  }

  protected renderGame(): unknown {
    const { game, mode, personToMove, watching, running } = this.session;
    const table = this.#table.render({
      game,
      interactive: personToMove,
      still: mode === 'diagram',
      suggestion: this.#hint?.move,
      marks: this.#markedCells,
    });
    if (mode === 'diagram' && !this.#showsAnalysis) return [table, this.renderNotes()];
    const live = !(watching && running);
    const badge = (player: string) =>
      html`${drawBadge(player as Player)}
        <span class="unseen">${text(this.t(player as Player))}</span>`;
    const play =
      mode === 'diagram'
        ? this.renderNotes()
        : html`${this.#renderPlayers()}
            <p class="caption">${text(this.t(`l-rules-${game.setup.rules}`))}</p>
            ${announcement(wording.describeLastMove(game, this.t), live)}
            ${this.#renderStatus(live)} ${watching ? nothing : this.#table.renderTools()}
            ${this.renderControls({ third: this.#hintButton() })}
            ${watching && !this.settings.controls ? this.#pauseControl.render(this.session, this.t) : nothing}
            ${this.renderNotes()}${this.renderMoves({ badge })}`;
    return html`<div class="columns">
      ${table}
      <div class="panel">${play}${this.#renderAnalysis()}</div>
    </div>`;
  }

  #hintButton() {
    const { game, personToMove } = this.session;
    const action = () => {
      this.clearInput();
      this.#hint = modelMove(game.position, game.setup.rules);
      this.requestUpdate();
    };
    return (
      this.settings.hints && { label: this.t('hint'), icon: HINT, enabled: personToMove, action }
    );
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
      return status(wording.describeResult(game, t) ?? waiting, {
        live,
        final: game.result !== null,
      });
    }
    const { message, complaint, started } = this.#table.guidance;
    if (started || complaint) return status(message, { complaint });
    if (this.#hint) {
      const outcome = wording.describeOutcome(this.#hint, game.turn, t);
      const move = wording.describeMove(this.#hint.move, t);
      return status(sentences(`${t('hint')}:`, move, t('l-best-play', { outcome })));
    }
    return status(
      sentences(seats.hasComputers ? t('your-move') : t('l-to-move', { player }), message),
    );
  }

  #renderAnalysis() {
    if (!this.#showsAnalysis) return nothing;
    const { game, personToMove } = this.session;
    const play = personToMove ? (move: string) => this.playAsUser(move) : undefined;
    return this.#analysisPanel.render({ game, piece: this.#table.placedPiece, play }, this.t);
  }
}
