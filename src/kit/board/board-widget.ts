import { css, nothing, type CSSResultGroup } from 'lit';
import { attempt, BoardletsError } from '../../core/errors.js';
import { recordOf, type Game, type GameResult } from '../../core/game.js';
import { isGiven, readInteger, type Option } from '../../core/options.js';
import { MOST_SAVED_WORDS } from '../../core/save.js';
import type { Warning } from '../../core/warnings.js';
import type { Room, SetRoom } from '../classroom/room.js';
import { Confirmation } from '../confirmation.js';
import type { MoveDetail, Notice } from '../events.js';
import { extras } from '../extras.js';
import { tutorials, type Tutorial } from '../how-to-play/offers.js';
import { lacking } from '../lacking.js';
import '../language/own-messages.js';
import { layoutStyles } from '../layout.js';
import { OnScreen } from '../on-screen.js';
import { option, switchOption } from '../options.js';
import { browserStorage, Storing, storingStyles } from '../storage.js';
import { widgetAround } from '../tags.js';
import { theme } from '../theme.js';
import { Widget } from '../widget.js';
import { BareControls } from './bare-controls.js';
import { barStyles } from './bars.js';
import { Board, type Engine } from './board.js';
import { renderControls, type BoardActions } from './controls.js';
import { GameLoop, REPLY_PACE, type Pace } from './game-loop.js';
import { moveListStyles, renderMoveList, type MoveListView } from './move-list.js';
import { noteStyles, readingTime, readNotes, renderNotes, type Note } from './notes.js';
import { stepByKeys } from './replay-keys.js';
import { MODES, type Mode, type Session } from './session.js';
import { SKETCH_OPTIONS } from './sketch-options.js';
import { unusedOn } from './unused.js';

export interface BoardState {
  readonly turn: string;
  readonly index: number;
  /** The main line's whole record, undone moves included; null in a game too large to save. */
  readonly moves: readonly string[] | null;
  /** The moves that lead to the position on show, while that is off the main line. */
  readonly line?: readonly string[];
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
 * @slot - A board can hold `<move-note>` elements with your commentary, and a `<puzzle-fallback>`.
 * @fires before-move - The reader has completed a move, which is about to be played. Call
 *   `preventDefault()` to refuse it.
 * @fires move - A move has been played.
 * @fires position-change - The position has changed after a move, an undo, a redo, a step of a
 *   replay, a reset or a load.
 * @fires game-over - A move has ended the game.
 * @csspart board - The board itself.
 * @csspart cell - Each cell that the reader can press. A diagram or a map has none.
 * @csspart moves - The list of moves.
 * @csspart note - The `<move-note>` that is showing.
 * @csspart remark - The engine's comment, and the name of the variation that is showing.
 * @csspart variation - Each variation in the list of moves.
 * @csspart mark - Each `!` or `?` in the list of moves.
 * @csspart arrow - Each arrow that you have drawn (an SVG shape).
 * @csspart highlight - Each frame that you have drawn on a cell (an SVG shape).
 * @csspart review - The question that Review asks, and its verdict.
 * @csspart link - The box with the link to send to the other player.
 * @csspart tools - The row with the Present button.
 * @csspart news - The message about a game's link that the reader has opened.
 */
export abstract class BoardWidget<G extends Game, State> extends Widget<Board<G>> {
  static override styles: CSSResultGroup = [
    theme,
    layoutStyles,
    barStyles,
    boardStyles,
    noteStyles,
    moveListStyles,
    storingStyles,
  ];
  /** @internal */
  static override readonly widgetRole = 'board';

  /**
   * With `play`, the reader plays a game. With `replay`, they step through `moves`. With `diagram`,
   * they see a still picture of the position after `moves`.
   * @default play
   */
  @option({ values: MODES, featured: true }) mode: Option<Mode>;
  /**
   * These moves have already been played. Separate them with commas. They may have marks such as
   * `!`, and variations in parentheses. See docs/articles.md#marks-and-variations.
   */
  @option() moves: Option;
  /**
   * A replay or a diagram opens after this move. Write `3` for move 3, or `3b` for move 3 of
   * variation b. See docs/articles.md#marks-and-variations.
   * @default The start of a replay, or the end of a diagram
   */
  @option() at: Option<number>;
  /** The engine adds its own comments to a replay. See docs/articles.md#the-engines-comments. */
  @option(switchOption(false)) annotate: Option<boolean>;
  /**
   * These arrows, such as `a1-c1`, are drawn on the position at which the board opens. See
   * docs/articles.md#drawings.
   */
  @option({ live: true }) arrows: Option;
  /**
   * These cells, such as `a1 b1, red c3`, get a coloured frame in the position at which the board
   * opens. See docs/articles.md#drawings.
   */
  @option({ live: true }) highlights: Option;
  /**
   * People play by sending each other a link after each move. See docs/articles.md#play-by-link.
   */
  @option(switchOption(false, { attribute: 'by-link', featured: true })) byLink: Option<boolean>;
  /**
   * This player moves first.
   * @default The first player
   */
  @option() turn: Option;
  /**
   * The computer plays for these players. Write their names with spaces between them, or `all`, or
   * `none`. It is an error to give both `computer` and `people`.
   * @default Everyone but the player to move
   */
  @option({ values: ['all', 'none'], live: true, featured: true }) computer: Option;
  /**
   * People play for these players, and the computer plays for the rest. Write names, `all` or
   * `none`. Use it instead of `computer` when it makes the shorter list.
   * @default The player to move
   */
  @option({ live: true }) people: Option;
  /**
   * This sets how well the computer plays: `easy`, `medium` or `hard`. The L-game also has
   * `perfect`.
   * @default medium
   */
  @option({ live: true, featured: true }) level: Option;
  /**
   * Any text will do. The same seed gives the same deal and the same play by the computer.
   * @default Random
   */
  @option() seed: Option<number>;
  /** The board shows a Hint button. */
  @option(switchOption(true, { featured: true })) hints: Option<boolean>;
  /**
   * The board shows the list of moves and the buttons that go back and forward. With `off`, Hint
   * and Pause stay, and New game appears once a stored game is over.
   */
  @option(switchOption(true)) controls: Option<boolean>;
  /**
   * The board shows a How to play button, which opens a short tutorial. See
   * docs/playing.md#the-tutorial.
   */
  @option(switchOption(true, { attribute: 'how-to-play' })) howToPlay: Option<boolean>;
  /**
   * The board shows a Present button, which makes it fill the screen for a projector. See
   * docs/classroom.md#presenting.
   */
  @option(switchOption(false)) present: Option<boolean>;
  /**
   * The browser keeps the game between visits, in `localStorage` under this key. You may write
   * `persist` with no value. See docs/notation.md#stored-games.
   */
  @option() persist: Option;

  protected abstract readonly engine: Engine<G>;

  /** @internal */
  readonly loop = new GameLoop(this, {
    session: () => this.described?.shown ?? null,
    pace: () => (this.#screen.visible && !this.#tutorial?.isOpen ? this.pace() : null),
    moved: (played) => this.announce(played),
    settled: (game) => {
      if (game === this.model.session.game) this.model.store();
    },
  });

  #screen = new OnScreen(
    this,
    () => Boolean(this.described?.shown.running && this.pace()) && this.isUnattended(),
  );
  #room?: Room;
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

  /**
   * This describes the game as it stands. It is `null` while an attribute is wrong. See
   * docs/scripting.md#the-state-of-a-board.
   */
  get state(): (BoardState & State) | null {
    const board = this.described;
    if (!board) return null;
    const { game, paused } = board.shown;
    const { turn, index, result } = game;
    const main = board.session.game;
    const moves = (main.recordSize ?? 0) > MOST_SAVED_WORDS ? null : Object.freeze(recordOf(main));
    const aside = game !== main && { line: Object.freeze(recordOf(game, index)) };
    const shared = { turn, index, moves, ...aside, result, paused };
    return Object.freeze({ ...shared, ...this.describeGame(game) });
  }

  /** This plays a move for the player whose turn it is. It throws if the move is illegal. */
  play(move: string): void {
    const board = this.sync();
    const played = board.session.play(move, 'api');
    board.aside = undefined;
    this.commit(played);
  }

  /**
   * This goes back to the last point at which a person had to decide. If no person is playing, it
   * goes back one move.
   */
  undo(): void {
    const target = this.sync().shown.undoTarget;
    if (target !== null) this.#browse(target);
  }

  /**
   * This goes forward to the next point at which a person had to decide. If no person is playing,
   * it goes forward one move.
   */
  redo(): void {
    this.#browse(this.sync().shown.redoTarget);
  }

  /** This shows the position after `index` moves of the main line. */
  goTo(index: number): void {
    const board = this.sync();
    const { game } = board.session;
    const limits = { min: game.earliest ?? 0, max: game.length, fallback: game.index };
    const target = readInteger('index', index, limits);
    if (target === game.index && !board.aside) return;
    board.aside = undefined;
    board.session.browse(target);
    this.commit();
  }

  /** This stops the computer, or a replay that is running. */
  pause(): void {
    this.sync().shown.pause();
    this.loop.interrupt();
  }

  /** This lets the computer play again, or sets a replay running. */
  resume(): void {
    this.sync().shown.resume();
    this.requestUpdate();
  }

  /** This starts the game again as the attributes describe it. */
  reset(): void {
    this.sync().reset();
    this.commit();
  }

  /** This returns the whole game as text. See docs/notation.md#saves. */
  save(): string {
    return this.sync().save();
  }

  /** This opens a game from `save()`. It throws if the text is damaged or from a newer version. */
  load(text: string): void {
    this.sync().load(text);
    this.commit();
  }

  /** @internal The model, which is given its companion as soon as that can be had. */
  accompanied(): Board<G> | null {
    const board = this.described;
    if (!board || board.companion) return board;
    if (!(attempt(() => this.#accompany(board)) instanceof BoardletsError)) this.reconsider();
    return this.described;
  }

  /** The game on show, and whose turn it is. */
  protected get session(): Session<G> {
    return this.model.shown;
  }

  /** @internal */
  protected get offersHints(): boolean {
    return this.isOn('hints') && !this.model.aside?.isTest;
  }

  /** @internal True if the notes should come before all else in the panel. */
  protected get isRead(): boolean {
    return this.session.mode === 'replay' || this.model.aside !== undefined;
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
    if (!session.personToMove) return;
    // A move that is only tried is no part of the game, so the page is not asked about it.
    if (this.model.aside ?? this.allowsMove(game.check(move), game.turn))
      this.commit(session.play(move, 'user'));
  }

  /** The history buttons. With `controls="off"`, only those that a reader cannot do without. */
  protected renderControls(own?: Partial<BoardActions>): unknown {
    const { session, loop, t } = this;
    const start = this.isOn('howToPlay') && tutorials[this.localName];
    const actions = {
      undo: () => this.undo(),
      back: () => this.undo(),
      redo: () => this.redo(),
      goTo: (index: number) => this.#browse(index),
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
    const usual = this.isOn('controls')
      ? renderControls(session, actions, t)
      : this.#bareControls.render(session, actions, this.model.stored !== null, t);
    return [
      this.model.companion?.renderControls(usual, actions) ?? usual,
      this.#confirmation.render(t('confirm-new-game'), t('erase-game'), () => this.reset(), t),
      this.#tutorial?.renderWait?.(),
    ];
  }

  /** @internal Starts again at the reader's press, after asking if that would erase their moves. */
  restart(): void {
    if (this.model.hasWork) this.#confirmation.ask();
    else this.reset();
  }

  protected renderMoves(view: Pick<MoveListView<G>, 'badge' | 'format' | 'picture'>): unknown {
    if (!this.isOn('controls')) return nothing;
    const goTo = (index: number) => this.#browse(index);
    const whole = { ...view, game: this.session.game, label: this.t('moves'), goTo };
    const usual = renderMoveList(whole);
    return this.model.companion?.renderMoves(whole, usual) ?? usual;
  }

  /** The author's notes. A replay's `caption` goes under them, in place of a box of its own. */
  protected renderNotes(caption?: unknown): unknown {
    const { companion, lines } = this.model;
    const [all, remarks] = [readNotes(this.prose, lines), companion?.renderRemarks()];
    if (all.length === 0 && !remarks && !caption) return nothing;
    const here = all.filter(this.#isHere);
    const others = this.session.mode === 'replay' ? all.filter((note) => !this.#isHere(note)) : [];
    return renderNotes({ here, others, remarks, caption }, this.prose);
  }

  /** @internal Null to hold the computer back. */
  protected pace(): Pace | null {
    if (!this.session.watching) return REPLY_PACE;
    const notes = readNotes(this.prose, this.model.lines).filter(this.#isHere);
    return { delay: WATCH_DELAY + readingTime(notes), moves: 1 };
  }

  /** @internal True if the game could go on for long with nobody playing. It then stops off screen. */
  protected isUnattended(): boolean {
    return this.session.watching;
  }

  /** @internal Follows a change that the reader or the page has made to the game. */
  commit(played?: MoveDetail): void {
    this.loop.interrupt();
    this.model.store();
    this.announce(played);
  }

  /** @internal Settles the board before the first event, so that a listener finds it consistent. */
  protected announce(move?: MoveDetail): void {
    const played = this.model.aside ? undefined : move;
    this.model.companion?.follow();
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
    // A game by link is stored with the others that were played by link.
    const key = this.isOn('byLink') ? undefined : this.#storing.keyFor(this.persist);
    // In a lesson, each pupil has a game of their own.
    const room = (widgetAround(this, 'set') as { room?: SetRoom } | null)?.room;
    return { ...super.options, persist: room ? room.keyFor(key) : key };
  }

  protected override setup(): unknown[] {
    return [...super.setup(), this.isOn('byLink')];
  }

  /** @internal */
  protected override adjustModel(before: Board<G>): Board<G> {
    readNotes(this.prose, before.lines);
    const board = before.withSeats(this.#seatOptions());
    if (this.isOn('byLink')) this.#accompany(board, 'by-link');
    board.companion?.adjust(board);
    return board;
  }

  protected override willUpdate(): void {
    const board = this.described;
    if (board && !board.companion) {
      const { mode, game } = board.session;
      const canReview = mode === 'play' && game.result;
      if (mode === 'replay' || canReview || this.#annotated(board)) this.accompanied();
    }
    super.willUpdate();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    stepByKeys(
      root,
      () => this.described?.shown,
      (index) => this.#browse(index),
    );
    return root;
  }

  /** @internal */
  protected override modelChanged(): void {
    this.loop.interrupt();
    this.positionChanged();
    this.clearInput?.();
    this.#confirmation.close();
  }

  /** @internal */
  protected override warningsOn(board: Board<G>): Warning[] {
    return [
      ...lacking(this, this.#tag, !board.companion && this.#annotated(board)),
      ...lacking(this, 'classroom', this.isOn('present') && 'present'),
      ...unusedOn(this, board.session, readNotes(this.prose, board.lines), this.isOn('annotate')),
    ];
  }

  /** @internal */
  protected override trouble({ stored }: Board<G>): BoardletsError | null {
    return stored?.trouble ?? null;
  }

  protected override render(): unknown {
    const usual = super.render();
    this.#room ??= extras.classroom?.(this, () => this.described);
    return [this.#room?.renderBar(), this.#room?.renderBody(usual) ?? usual];
  }

  protected renderContent(): unknown {
    const { game } = this.session;
    if (game !== this.#taught || !this.isOn('howToPlay')) this.#tutorial = undefined;
    this.#taught = game;
    return [this.#tutorial?.render(), this.model.companion?.renderBanner(), this.renderGame()];
  }

  /** @internal */
  protected override renderChildren(): unknown {
    return [this.#storing.renderNotice((notice) => this.frame(notice)), super.renderChildren()];
  }

  get #tag() {
    return this.localName as `${string}-board`;
  }

  #seatOptions() {
    const { computer, people, level } = this;
    const isForFriends = this.isOn('byLink') && !isGiven(computer) && !isGiven(people);
    return { computer, people: isForFriends ? 'all' : people, level };
  }

  /** Names something that the author has written, which only a companion can show. */
  #annotated({ lines }: Board<G>): string | undefined {
    if (lines.length > 1 || lines[0].marks.some(Boolean)) return 'moves';
    const parts = [this, ...this.prose.find('move-note')];
    return this.isOn('annotate')
      ? 'annotate'
      : SKETCH_OPTIONS.find((name) => parts.some((part) => isGiven(part[name as keyof object])));
  }

  #accompany(board: Board<G>, place?: string): void {
    board.companion ??= this.need(
      this.#tag,
      place,
    )({
      host: this,
      t: this.t,
      key: () => this.#storing.keyFor(this.persist ?? ''),
      notes: ({ lines }) => readNotes(this.prose, lines),
      isOn: (name) => this.isOn(name),
    });
  }

  #isHere = ({ line, index }: Note): boolean =>
    line === (this.model.aside ?? { line: '' }).line && index === this.session.game.index;

  #browse(index: number): void {
    const { session } = this;
    if (index === session.game.index) return;
    session.browse(index);
    this.commit();
  }
}
