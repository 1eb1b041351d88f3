import { css, nothing, type CSSResultGroup } from 'lit';
import { placed, type BoardletsError } from '../../core/errors.js';
import { recordOf, type Game, type GameResult } from '../../core/game.js';
import { readInteger, type Option } from '../../core/options.js';
import { problem } from '../../core/problems.js';
import { MOST_SAVED_WORDS } from '../../core/save.js';
import { ignored, type Warning } from '../../core/warnings.js';
import { Confirmation } from '../confirmation.js';
import type { MoveDetail, Notice } from '../events.js';
import { tutorials, type Tutorial } from '../how-to-play/offers.js';
import { layoutStyles } from '../layout.js';
import { OnScreen } from '../on-screen.js';
import { option, switchOption } from '../options.js';
import { browserStorage, Storing, storingStyles } from '../storage.js';
import { theme } from '../theme.js';
import { Widget } from '../widget.js';
import { BareControls } from './bare-controls.js';
import { barStyles } from './bars.js';
import { Board, type Engine } from './board.js';
import { renderControls, type BoardActions } from './controls.js';
import { GameLoop, REPLY_PACE, type Pace } from './game-loop.js';
import { moveListStyles, renderMoveList, type MoveListView } from './move-list.js';
import { readingTime, readNotes, renderNotes } from './notes.js';
import { MODES, type Mode, type Session } from './session.js';

export interface BoardState {
  readonly turn: string;
  readonly index: number;
  /** The whole record, undone moves included; null in a game too large to save. */
  readonly moves: readonly string[] | null;
  readonly result: GameResult | null;
  readonly paused: boolean;
}

const WATCH_DELAY = 1100;

const boardStyles = css`
  .final {
    min-height: 3.3em;
  }
  .final,
  .note {
    --edge: var(--worksheet-ink, #c99a2e);
  }
`;

/**
 * History, modes, the computer, events and saving, for any game.
 *
 * @fires before-move - A user is about to move. Cancel it to refuse the move.
 * @fires move - A move was played.
 * @fires position-change - The position changed: a move, undo, redo, replay step, reset or load.
 * @fires game-over - A move ended the game.
 * @csspart board - The board.
 * @csspart cell - Each cell of the board.
 * @csspart moves - The move list.
 * @csspart note - The author's commentary.
 */
export abstract class BoardWidget<G extends Game, State> extends Widget<Board<G>> {
  static override styles: CSSResultGroup = [
    theme,
    layoutStyles,
    barStyles,
    boardStyles,
    moveListStyles,
    storingStyles,
  ];
  /** @internal */
  static override readonly widgetRole = 'board';

  /** `play`, `replay` or `diagram`. */
  @option({ values: MODES, featured: true }) mode: Option<Mode>;
  /** Moves already played, split by commas. */
  @option() moves: Option;
  /** Who moves first. */
  @option() turn: Option;
  /** The players that the computer takes, or `all`, or `none`. */
  @option({ values: ['all', 'none'], live: true, featured: true }) computer: Option;
  /** The players that people take: the other way to say `computer`. */
  @option({ live: true }) people: Option;
  /** How well the computer plays. */
  @option({ live: true, featured: true }) level: Option;
  /** Makes the game repeatable. */
  @option() seed: Option<number>;
  /** `off` removes the hint button. */
  @option(switchOption(true, { featured: true })) hints: Option<boolean>;
  /** `off` removes the history buttons and the move list. */
  @option(switchOption(true)) controls: Option<boolean>;
  /** `off` removes the How to play button. */
  @option(switchOption(true, { attribute: 'how-to-play' })) howToPlay: Option<boolean>;
  /** A `localStorage` key under which the game is kept between visits. It may be left bare. */
  @option() persist: Option;

  protected abstract readonly engine: Engine<G>;

  /** @internal */
  protected readonly loop = new GameLoop(this, {
    session: () => this.described?.session ?? null,
    pace: () => (this.#screen.visible && !this.#tutorial?.isOpen ? this.pace() : null),
    moved: (played) => this.announce(played),
    settled: (game) => {
      if (game === this.session.game) this.model.store();
    },
  });

  #screen = new OnScreen(
    this,
    () => Boolean(this.described?.session.running && this.pace()) && this.isUnattended(),
  );
  #tutorial?: Tutorial;
  /** The game whose rules the tutorial teaches. */
  #taught?: G;
  #bareControls = new BareControls();
  #confirmation = new Confirmation(this);
  #storing = new Storing(this, this.localizer, {
    stored: () => this.described?.stored ?? null,
    catchUp: () => {
      // A running game would only be set back. It is compared when it next stores.
      if (!this.described || this.sync().session.running || !this.model.catchUp()) return;
      this.loop.interrupt();
      this.announce();
    },
    replace: () => this.model.store({ overwrite: true }),
  });

  /** The game as it stands; null while the options are wrong. */
  get state(): (BoardState & State) | null {
    const board = this.described;
    if (!board) return null;
    const { game, paused } = board.session;
    const { turn, index, result } = game;
    const moves = (game.recordSize ?? 0) > MOST_SAVED_WORDS ? null : Object.freeze(recordOf(game));
    return Object.freeze({ turn, index, moves, result, paused, ...this.describeGame(game) });
  }

  /** Plays a move for the player whose turn it is. Throws if it is illegal. */
  play(move: string): void {
    this.commit(this.sync().session.play(move, 'api'));
  }

  /** Goes back to a person's last decision. */
  undo(): void {
    const target = this.sync().session.undoTarget;
    if (target !== null) this.goTo(target);
  }

  /** Goes forward to a person's next decision. */
  redo(): void {
    this.goTo(this.sync().session.redoTarget);
  }

  /** Shows the position after `index` moves. */
  goTo(index: number): void {
    const { session } = this.sync();
    const { game } = session;
    const limits = { min: game.earliest ?? 0, max: game.length, fallback: game.index };
    const target = readInteger('index', index, limits);
    if (target === game.index) return;
    session.browse(target);
    this.commit();
  }

  /** Stops the computer, or a running replay. */
  pause(): void {
    this.sync().session.pause();
    this.loop.interrupt();
  }

  /** Lets the computer, or a replay, run. */
  resume(): void {
    this.sync().session.resume();
    this.requestUpdate();
  }

  /** Starts again from the options. */
  reset(): void {
    this.sync().reset();
    this.commit();
  }

  /** The whole game as versioned text. */
  save(): string {
    return this.sync().save();
  }

  /** Opens a game from `save()`. Throws if the text is damaged or from a newer version. */
  load(text: string): void {
    this.sync().load(text);
    this.commit();
  }

  /** The game, and whose turn it is. */
  protected get session(): Session<G> {
    return this.model.session;
  }

  /** This game's part of `state`. */
  protected abstract describeGame(game: G): State;

  protected abstract renderGame(): unknown;

  /** Drops any half-made move or hint. It is called whenever the position changes. */
  protected clearInput?(): void;

  /** Plays a move made on the board, unless the page objects or changes the game meanwhile. */
  protected playAsUser(move: string): void {
    const { session } = this;
    const { game } = session;
    if (session.personToMove && this.allowsMove(game.check(move), game.turn)) {
      this.commit(session.play(move, 'user'));
    }
  }

  /** The history buttons. With `controls="off"`, only those that a reader cannot do without. */
  protected renderControls(own?: Partial<BoardActions>): unknown {
    const { session, loop, t } = this;
    const start = this.isOn('howToPlay') && tutorials[this.localName];
    const actions = {
      undo: () => this.undo(),
      back: () => this.undo(),
      redo: () => this.redo(),
      goTo: (index: number) => this.goTo(index),
      pause: () => this.pause(),
      resume: () => this.resume(),
      step: () => {
        this.pause();
        if (session.canRedo) this.redo();
        else loop.request(() => loop.advance(session, () => true));
      },
      newGame: () => this.restart(),
      howToPlay: start && (() => (this.#tutorial = start(this, t, session.game.setup))),
      ...own,
    };
    return [
      this.isOn('controls')
        ? renderControls(session, actions, t)
        : this.#bareControls.render(session, actions, this.model.stored !== null, t),
      this.#confirmation.render(t('confirm-new-game'), t('erase-game'), () => this.reset(), t),
      this.#tutorial?.renderWait?.(),
    ];
  }

  /** @internal Starts again at the reader's press, after asking if that would erase their moves. */
  protected restart(): void {
    if (this.model.hasWork) this.#confirmation.ask();
    else this.reset();
  }

  protected renderMoves(view: Pick<MoveListView, 'badge' | 'format' | 'picture'>): unknown {
    if (!this.isOn('controls')) return nothing;
    const goTo = (index: number) => this.goTo(index);
    return renderMoveList({ ...view, game: this.session.game, label: this.t('moves'), goTo });
  }

  protected renderNotes(): unknown {
    return renderNotes(readNotes(this.prose), this.session.game.index, this.prose);
  }

  /** @internal Null to hold the computer back. */
  protected pace(): Pace | null {
    const { watching, game } = this.session;
    if (!watching) return REPLY_PACE;
    return { delay: WATCH_DELAY + readingTime(readNotes(this.prose), game.index), moves: 1 };
  }

  /** @internal True if the game could go on for long with nobody playing. It then stops off screen. */
  protected isUnattended(): boolean {
    return this.session.watching;
  }

  /** @internal Follows a change that the reader or the page has made to the game. */
  protected commit(played?: MoveDetail): void {
    this.loop.interrupt();
    this.model.store();
    this.announce(played);
  }

  /** @internal Settles the board before the first event, so that a listener finds it consistent. */
  protected announce(played?: MoveDetail): void {
    const { index, result } = this.session.game;
    this.positionChanged();
    this.clearInput?.();
    if (played?.source !== 'computer') this.#confirmation.close();
    const notices: Notice[] = [['position-change', { index }]];
    if (played) notices.unshift(['move', played]);
    if (played && result) notices.push(['game-over', result]);
    this.events.emit(...notices);
  }

  /** @internal */
  protected createModel(): Board<G> {
    return Board.open(this.engine, this.options, this.#seatOptions(), browserStorage);
  }

  protected override get options(): Readonly<Record<string, unknown>> {
    return { ...super.options, persist: this.#storing.keyFor(this.persist) };
  }

  /** @internal */
  protected override adjustModel(board: Board<G>): Board<G> {
    readNotes(this.prose);
    return board.withSeats(this.#seatOptions());
  }

  /** @internal */
  protected override modelChanged(): void {
    this.loop.interrupt();
    this.positionChanged();
    this.clearInput?.();
    this.#confirmation.close();
  }

  /** @internal */
  protected override warningsOn({ session: { mode, seats, game } }: Board<G>): Warning[] {
    if (mode === 'play')
      return seats.hasComputers ? [] : ignored(this, ['level'], 'without', 'computer');
    const unused = [
      this.computer !== 'none' && 'computer',
      'people',
      'level',
      mode === 'diagram' && 'persist',
    ];
    const unreached = readNotes(this.prose)
      .filter(({ at }) => at > game.length)
      .map(({ at }) =>
        placed(
          'move-note',
          placed('at', problem('not-in-range', { text: at, min: 0, max: game.length })),
        ),
      );
    return [...ignored(this, unused, 'with', `mode="${mode}"`), ...unreached];
  }

  /** @internal */
  protected override trouble({ stored }: Board<G>): BoardletsError | null {
    return stored?.trouble ?? null;
  }

  protected renderContent(): unknown {
    const { game } = this.session;
    if (game !== this.#taught || !this.isOn('howToPlay')) this.#tutorial = undefined;
    this.#taught = game;
    return [this.#tutorial?.render(), this.renderGame()];
  }

  /** @internal */
  protected override renderChildren(): unknown {
    return [this.#storing.renderNotice((notice) => this.frame(notice)), super.renderChildren()];
  }

  #seatOptions() {
    const { computer, people, level } = this;
    return { computer, people, level };
  }
}
