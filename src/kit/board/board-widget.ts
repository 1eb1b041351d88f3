import { html, nothing, type PropertyDeclaration } from 'lit';
import { property } from 'lit/decorators.js';
import { within, type BoardletsError } from '../../core/errors.js';
import { recordOf, seek, type Game, type GameResult } from '../../core/game.js';
import {
  isGiven,
  optionsKey,
  readInteger,
  readSwitch,
  readWord,
  type Option,
} from '../../core/options.js';
import { freshSeed } from '../../core/random.js';
import { MOST_SAVED_WORDS } from '../../core/save.js';
import type { Work } from '../../core/work.js';
import { renderControls, type BoardActions } from './controls.js';
import { Driver, type Pace } from './driver.js';
import { renderMoveList, type MoveListView } from './move-list.js';
import { readingTime, readNotes, renderNotes } from './notes.js';
import { MODES, Session, type Mode } from './session.js';
import { loadSitting, newSitting, saveSitting, seatsOf } from './sitting.js';
import type { GameKind, Sitting } from './sitting.js';
import type { MoveDetail, Notice } from '../events.js';
import { REPLY_DELAY } from '../opponent.js';
import { readKey, storageNotice, StoredText } from '../storage.js';
import { Widget } from '../widget.js';

export interface BoardState {
  readonly turn: string;
  readonly index: number;
  /** The whole record, undone moves included; null in a game too large to save. */
  readonly moves: readonly string[] | null;
  readonly result: GameResult | null;
  readonly paused: boolean;
}

const WATCH_DELAY = 1100;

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
export abstract class BoardWidget<G extends Game, State> extends Widget {
  /** `play`, `replay` or `diagram`. */
  @property() mode: Option<Mode>;
  /** Moves already played, split by commas. */
  @property() moves: Option;
  /** Who moves first. */
  @property() turn: Option;
  /** The players that the computer takes, or `all`, or `none`. */
  @property() computer: Option;
  /** The players that people take: the other way to say `computer`. */
  @property() people: Option;
  /** How well the computer plays. */
  @property() level: Option;
  /** Makes the game repeatable. */
  @property() seed: Option<number>;
  /** `off` removes the hint button. */
  @property() hints: Option<boolean>;
  /** `off` removes the history buttons and the move list. */
  @property() controls: Option<boolean>;
  /** A `localStorage` key under which the game is kept between visits. */
  @property() persist: Option;

  protected abstract readonly kind: GameKind<G>;
  protected session!: Session<G>;
  protected settings = { level: '', hints: true, controls: true };

  protected sitting!: Sitting<G>;
  protected readonly driver = new Driver(this, {
    session: () => (this.usable() ? this.session : null),
    pace: () => this.pace(),
    think: () => this.think(),
    moved: (played) => {
      this.#unstored = true;
      this.#announce(played);
    },
    settled: () => this.#storeGame(),
  });

  #setupKey?: string;
  #seatsKey?: string;
  #level?: string;
  #origin = '';
  #store: StoredText | null = null;
  #unstored = false;
  /** Counts changes of position, since an undo and another move lead back to the same index. */
  #changes = 0;
  #notes: ReturnType<typeof readNotes> = [];

  /** The game as it stands; null while the options are wrong. */
  get state(): (BoardState & State) | null {
    if (!this.usable()) return null;
    const { game, paused } = this.session;
    const { turn, index, result } = game;
    const moves = (game.recordSize ?? 0) > MOST_SAVED_WORDS ? null : Object.freeze(recordOf(game));
    return Object.freeze({ turn, index, moves, result, paused, ...this.describeGame(game) });
  }

  /** Plays a move for the player whose turn it is. Throws if it is illegal. */
  play(move: string): void {
    this.configure();
    this.commit(move, 'api');
  }

  /** Goes back to a person's last decision. */
  undo(): void {
    this.configure();
    const target = this.session.undoTarget;
    if (target !== null) this.goTo(target);
  }

  /** Goes forward to a person's next decision. */
  redo(): void {
    this.configure();
    this.goTo(this.session.redoTarget);
  }

  /** Shows the position after `index` moves. */
  goTo(index: number): void {
    this.configure();
    const { game } = this.session;
    const limits = { min: game.earliest ?? 0, max: game.length, fallback: game.index };
    const target = readInteger('index', index, limits);
    if (target === game.index) return;
    this.session.browse(target);
    this.#changed();
  }

  /** Stops the computer, or a running replay. */
  pause(): void {
    this.configure();
    this.session.pause();
    this.driver.interrupt();
  }

  /** Lets the computer, or a replay, run. */
  resume(): void {
    this.configure();
    this.session.resume();
    this.requestUpdate();
  }

  /** Starts again from the options. */
  reset(): void {
    this.configure();
    this.begin(this.#newSitting());
  }

  /** The whole game as versioned text. */
  save(): string {
    this.configure();
    return saveSitting(this.kind, this.sitting);
  }

  /** Opens a game from `save()`. Throws if the text is damaged or from a newer version. */
  load(text: string): void {
    this.configure();
    this.begin(loadSitting(this.kind, text, this.sitting));
  }

  /** @internal A changed option stops the computer at once, before a stale move can land. */
  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    if (name !== undefined && this[name as keyof this] !== old) this.driver.interrupt();
    super.requestUpdate(name, old, options);
  }

  /** The options that `kind.create` needs, other than `turn` and `seed`. */
  protected abstract gameOptions(): object;

  /** This game's part of `state`. */
  protected abstract describeGame(game: G): State;

  /** Drops any half-made move or hint. */
  protected abstract clearInput(): void;

  protected abstract renderGame(): unknown;

  protected pace(): Pace | null {
    const { watching, game } = this.session;
    const delay = watching ? WATCH_DELAY + readingTime(this.#notes, game.index) : REPLY_DELAY;
    return { delay, moves: 1, unattended: watching };
  }

  protected think(): Work<string> {
    return this.kind.think(this.session.game, this.settings.level);
  }

  protected override configure(): void {
    const level = readWord('level', this.level, this.kind.levels, 'medium');
    const { turn, seed, moves, mode, persist } = this;
    const setupKey = optionsKey(
      Object.values({ ...this.gameOptions(), turn, seed, moves, mode, persist }),
    );
    const seatsKey = optionsKey([this.computer, this.people]);
    if (setupKey !== this.#setupKey) this.#start();
    else if (seatsKey !== this.#seatsKey || level !== this.#level) {
      // A changed option overrides the reader's choice of that same thing, and no other.
      const chosen = this.sitting.seating;
      const seating = {
        people: seatsKey === this.#seatsKey ? chosen.people : undefined,
        level: level === this.#level ? chosen.level : undefined,
      };
      const sitting = { ...this.sitting, seating };
      this.session.seats = seatsOf(this.kind, sitting, this);
      this.sitting = sitting;
      this.clearInput();
    }
    this.#setupKey = setupKey;
    this.#seatsKey = seatsKey;
    this.#level = level;
    this.#notes = readNotes(this.prose);
    this.settings = {
      level: this.sitting.seating.level ?? level,
      hints: readSwitch('hints', this.hints, true),
      controls: readSwitch('controls', this.controls, true),
    };
  }

  protected override warning(): BoardletsError | null {
    return this.#store?.trouble ?? null;
  }

  /** Puts another game, or other players, on the board. */
  protected begin(sitting: Sitting<G>): void {
    this.#open(sitting);
    this.#changed();
  }

  /** Plays a move made on the board, unless the page objects or changes the game meanwhile. */
  protected playAsUser(move: string): void {
    const { session } = this;
    const changes = this.#changes;
    const isCurrent = () =>
      this.usable() &&
      this.session === session &&
      this.#changes === changes &&
      session.personToMove;
    if (!isCurrent()) return;
    const { game } = session;
    const allowed = this.events.allows({
      move: game.check(move),
      player: game.turn,
      source: 'user',
    });
    if (allowed && isCurrent()) this.commit(move, 'user');
  }

  protected commit(text: string, source: MoveDetail['source']): void {
    const player = this.session.game.turn;
    const move = this.session.play(text);
    this.#changed({ move, player, source });
  }

  protected override renderContent(): unknown {
    const replace = () => {
      this.#storeGame(true);
      this.requestUpdate();
    };
    return html`${storageNotice(this.#store, this.localizer, replace)}${this.renderGame()}`;
  }

  protected renderControls(own: Pick<BoardActions, 'third'> & Partial<BoardActions>): unknown {
    if (!this.settings.controls) return nothing;
    const actions = {
      undo: () => this.undo(),
      back: () => this.undo(),
      redo: () => this.redo(),
      goTo: (index: number) => this.goTo(index),
      pause: () => this.pause(),
      resume: () => this.resume(),
      step: () => {
        this.pause();
        if (this.session.canRedo) this.redo();
        else this.driver.step(this.session, () => true);
      },
      newGame: () => this.reset(),
    };
    return renderControls(this.session, { ...actions, ...own }, this.t);
  }

  protected renderMoves(view: Pick<MoveListView, 'badge' | 'format'>): unknown {
    if (!this.settings.controls) return nothing;
    const goTo = (index: number) => this.goTo(index);
    return renderMoveList({ ...view, game: this.session.game, label: this.t('moves'), goTo });
  }

  protected renderNotes(): unknown {
    return renderNotes(this.#notes, this.session.game.index, this.prose);
  }

  #readMode = () => readWord('mode', this.mode, MODES);

  #newSitting(): Sitting<G> {
    const seed = isGiven(this.seed) ? this.seed : freshSeed();
    const options = { ...this.gameOptions(), turn: this.turn, seed };
    const sitting = newSitting(this.kind, options, this.moves);
    if (this.#readMode() === 'replay') seek(sitting.game, 0);
    return sitting;
  }

  /** Starts from the options, or from the stored game if these same options began it. */
  #start(): void {
    const key = readKey(this.persist);
    const fresh = this.#newSitting();
    this.#open(fresh);
    this.#store = key === undefined ? null : new StoredText(key);
    if (!this.#store) return;
    this.#origin = this.#originOf(fresh.game);
    const stored = this.#store.read((text) =>
      within('persist', () => loadSitting(this.kind, text, fresh)),
    );
    if (stored && (stored.origin ?? this.#origin) === this.#origin) this.#open(stored);
  }

  /** What the page asks for, in canonical form and without any chance that this visit added. */
  #originOf(fresh: G): string {
    const options = { ...this.gameOptions(), turn: this.turn };
    const { setup } = isGiven(this.seed) ? fresh : this.kind.create(options);
    return JSON.stringify([setup, recordOf(fresh)]);
  }

  #open(sitting: Sitting<G>): void {
    this.session = new Session(sitting.game, this.#readMode(), seatsOf(this.kind, sitting, this));
    this.sitting = sitting;
    this.#unstored = false;
    this.driver.interrupt();
    this.clearInput();
  }

  #storeGame(overwrite = false): void {
    if (!this.#unstored && !overwrite) return;
    this.#unstored = false;
    this.#store?.write(() => saveSitting(this.kind, this.sitting, this.#origin), { overwrite });
  }

  #changed(played?: MoveDetail): void {
    this.driver.interrupt();
    this.#unstored = true;
    this.#storeGame();
    this.#announce(played);
  }

  /** Settles the board before the first event, so that a listener finds it consistent. */
  #announce(played?: MoveDetail): void {
    const { index, result } = this.session.game;
    this.#changes++;
    this.clearInput();
    const notices: Notice[] = [['position-change', { index }]];
    if (played) notices.unshift(['move', played]);
    if (played && result) notices.push(['game-over', result]);
    this.events.emit(...notices);
  }
}
