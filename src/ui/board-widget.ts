import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { within, type BoardletsError } from '../engine/shared/errors.js';
import { playAll, recordOf, seek, type Game, type GameResult } from '../engine/shared/game.js';
import {
  isGiven,
  readInteger,
  readSwitch,
  readWord,
  type Option,
} from '../engine/shared/options.js';
import { freshSeed } from '../engine/shared/random.js';
import { loadGame, saveGame } from '../engine/shared/save.js';
import { renderControls } from './board/controls.js';
import { renderMoveList, type MoveListView } from './board/move-list.js';
import { readSeats } from './board/seats.js';
import { MODES, Session, type Mode } from './board/session.js';
import type { MoveDetail, Notice } from './events.js';
import { OnScreen } from './on-screen.js';
import { Opponent, REPLY_DELAY, type Plan } from './opponent.js';
import { storageNotice, StoredText } from './storage.js';
import { Widget } from './widget.js';

/** How a board reaches its engine. */
export interface GameKind<G extends Game> {
  /** Names the save format. */
  readonly format: string;
  readonly levels: readonly string[];
  create(options: object): G;
  readPlayer(game: G, name: string): string;
  chooseMove(game: G, options: { level: string; signal: AbortSignal }): Promise<string>;
}

export interface BoardState {
  readonly turn: string;
  readonly index: number;
  /** The whole record, undone moves included. */
  readonly moves: readonly string[];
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

  #setupKey?: string;
  #seatsKey?: string;
  #origin = '';
  #reader = '';
  #store: StoredText | null = null;
  #stepping = false;
  #opponent = new Opponent(this, () => (this.usable() ? this.#plan() : null));
  #screen = new OnScreen(
    this,
    () => this.usable() && this.session.watching && this.session.running,
  );

  /** The game as it stands; null while the options are wrong. */
  get state(): (BoardState & State) | null {
    if (!this.usable()) return null;
    const { game, paused } = this.session;
    const { turn, index, result } = game;
    const moves = Object.freeze(recordOf(game));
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
    const target = readInteger('index', index, { min: 0, max: game.length, fallback: game.index });
    if (target === game.index) return;
    this.session.browse(target);
    this.#changed();
  }

  /** Stops the computer, or a running replay. */
  pause(): void {
    this.configure();
    this.session.pause();
    this.#interrupt();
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
    this.#open(this.#newGame());
    this.#changed();
  }

  /** The whole game as versioned text. */
  save(): string {
    this.configure();
    return saveGame(this.kind.format, this.session.game);
  }

  /** Opens a game from `save()`. Throws if the text is damaged or from a newer version. */
  load(text: string): void {
    this.configure();
    this.#open(this.#readSave(text));
    this.#changed();
  }

  /** The options that `kind.create` needs, other than `turn` and `seed`. */
  protected abstract gameOptions(): object;

  /** This game's part of `state`. */
  protected abstract describeGame(game: G): State;

  /** Drops any half-made move or hint. */
  protected abstract clearInput(): void;

  protected abstract showHint(): void;

  protected abstract renderGame(): unknown;

  protected override configure(): void {
    const level = readWord('level', this.level, this.kind.levels, 'medium');
    const setup = [this.gameOptions(), this.turn, this.seed, this.moves, this.mode, this.persist];
    const setupKey = JSON.stringify(setup);
    if (setupKey !== this.#setupKey) {
      this.#start();
      this.#setupKey = setupKey;
    }
    const seatsKey = JSON.stringify([this.computer, level]);
    if (seatsKey !== this.#seatsKey) {
      this.session.seats = this.#readSeats(this.session.game, this.#reader);
      this.#seatsKey = seatsKey;
      this.#interrupt();
      this.clearInput();
    }
    this.settings = {
      level,
      hints: readSwitch('hints', this.hints, true),
      controls: readSwitch('controls', this.controls, true),
    };
  }

  protected override warning(): BoardletsError | null {
    return this.#store?.trouble ?? null;
  }

  /** Plays a move made on the board, unless the page objects or changes the game meanwhile. */
  protected playAsUser(move: string): void {
    const { game } = this.session;
    const { index, turn: player } = game;
    const allowed = this.events.allows({ move: game.check(move), player, source: 'user' });
    if (allowed && this.usable() && this.session.game === game && game.index === index) {
      this.commit(move, 'user');
    }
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

  protected renderControls(): unknown {
    if (!this.settings.controls) return nothing;
    const actions = {
      undo: () => this.undo(),
      redo: () => this.redo(),
      goTo: (index: number) => this.goTo(index),
      pause: () => this.pause(),
      resume: () => this.resume(),
      step: () => this.#step(),
      newGame: () => this.reset(),
      hint: this.settings.hints ? () => this.showHint() : undefined,
    };
    return renderControls(this.session, actions, this.t);
  }

  protected renderMoves(view: Pick<MoveListView, 'badge' | 'format'>): unknown {
    if (!this.settings.controls) return nothing;
    const goTo = (index: number) => this.goTo(index);
    return renderMoveList({ ...view, game: this.session.game, label: this.t('moves'), goTo });
  }

  #newGame() {
    const seed = isGiven(this.seed) ? this.seed : freshSeed();
    const game = this.kind.create({ ...this.gameOptions(), turn: this.turn, seed });
    playAll(game, this.moves);
    const reader = game.turn;
    if (this.#readMode() === 'replay') seek(game, 0);
    return { game, reader };
  }

  #readSave(text: string) {
    const save = loadGame(this.kind.format, text, (setup) => this.kind.create(setup));
    const reader = save.game.players.includes(this.#reader) ? this.#reader : save.game.players[0];
    return { ...save, reader };
  }

  #readMode = () => readWord('mode', this.mode, MODES);

  #readSeats(game: G, reader: string) {
    const readPlayer = (name: string) => this.kind.readPlayer(game, name);
    return readSeats(this.computer, reader, game.players.length, readPlayer);
  }

  /** Starts from the options, or from the stored game if these same options began it. */
  #start(): void {
    const fresh = this.#newGame();
    this.#open(fresh);
    const seed = isGiven(this.seed) ? fresh.game.setup.seed : null;
    this.#origin = JSON.stringify([{ ...fresh.game.setup, seed }, recordOf(fresh.game)]);
    this.#store = isGiven(this.persist) ? new StoredText(this.persist) : null;
    const stored = this.#store?.read((text) => within('persist', () => this.#readSave(text)));
    if (stored && (stored.origin ?? this.#origin) === this.#origin) this.#open(stored);
  }

  #open({ game, reader }: { game: G; reader: string }): void {
    this.session = new Session(game, this.#readMode(), this.#readSeats(game, reader));
    this.#reader = reader;
    this.#interrupt();
    this.clearInput();
  }

  #interrupt(): void {
    this.#stepping = false;
    this.#opponent.cancel();
    this.requestUpdate();
  }

  #storeGame(overwrite = false): void {
    this.#store?.write(saveGame(this.kind.format, this.session.game, this.#origin), { overwrite });
  }

  /** Settles everything before the first event, so that a listener finds a consistent board. */
  #changed(played?: MoveDetail): void {
    const { index, result } = this.session.game;
    this.#interrupt();
    this.clearInput();
    this.#storeGame();
    const notices: Notice[] = [['position-change', { index }]];
    if (played) notices.unshift(['move', played]);
    if (played && result) notices.push(['game-over', result]);
    this.events.emit(...notices);
  }

  #step(): void {
    this.pause();
    if (this.session.canRedo) this.redo();
    else this.#stepping = true;
  }

  #plan(): Plan | null {
    const { running, watching } = this.session;
    if (!this.#stepping && !(running && this.#screen.visible)) return null;
    const delay = this.#stepping ? 0 : watching ? WATCH_DELAY : REPLY_DELAY;
    return { delay, run: (signal) => this.#advance(signal) };
  }

  async #advance(signal: AbortSignal): Promise<void> {
    const { game } = this.session;
    if (game.redo()) {
      this.#changed();
      return;
    }
    const move = await this.kind.chooseMove(game, { level: this.settings.level, signal });
    // An option may have changed a moment ago; configuring now aborts the signal if so.
    if (this.usable() && !signal.aborted) this.commit(move, 'computer');
  }
}
