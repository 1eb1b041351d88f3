import type { ReactiveElement } from 'lit';
import type { Game } from '../../core/game.js';
import { inSlices, type Work } from '../../core/work.js';
import type { MoveDetail } from '../events.js';
import { OnScreen } from '../on-screen.js';
import { Opponent, type Plan } from '../opponent.js';
import type { Session } from './session.js';

/** How a game goes on by itself: so many moves at a time, after so long a wait. */
export interface Pace {
  readonly delay: number;
  readonly moves: number;
  /** True if it could go on for long with nobody playing, and so should stop when out of view. */
  readonly unattended: boolean;
}

export interface DriverHooks {
  /** Null while the board's options are wrong. */
  session(): Session<Game> | null;
  /** Null to wait. */
  pace(): Pace | null;
  think(): Work<string>;
  /** After each move; `played` is absent for one that was only replayed. */
  moved(played?: MoveDetail): void;
  /** After each run of moves. */
  settled(): void;
}

/** Everything that a board does unbidden: the computer's moves, replays and long seeks. */
export class Driver {
  #host: ReactiveElement;
  #hooks: DriverHooks;
  #opponent: Opponent;
  #screen: OnScreen;
  /** Something that the reader asked for, which runs even while paused. */
  #errand: (() => Work<void>) | null = null;
  /** The session of a seek whose position has not been announced yet. */
  #adrift: Session<Game> | null = null;

  constructor(host: ReactiveElement, hooks: DriverHooks) {
    this.#host = host;
    this.#hooks = hooks;
    this.#opponent = new Opponent(host, () => this.#plan());
    this.#screen = new OnScreen(host, () => Boolean(this.#paceNow()?.unattended));
  }

  interrupt(): void {
    this.#errand = null;
    this.#opponent.cancel();
    this.#host.requestUpdate();
  }

  /** Goes on until `isDone`, which is asked after each move. */
  step(session: Session<Game>, isDone: () => boolean): void {
    this.interrupt();
    this.#errand = () => this.#advance(session, isDone);
  }

  /** Seeks without freezing the page, however far it is. */
  travel(session: Session<Game>, index: number): void {
    this.interrupt();
    this.#errand = () => this.#seek(session, index);
  }

  *#seek(session: Session<Game>, index: number): Work<void> {
    const { game } = session;
    this.#adrift = session;
    while (game.index !== index && (game.index > index ? game.undo() : game.redo())) yield;
    this.#arrive();
  }

  /** Tells where a seek has got to, whether it finished or was cut short. */
  #arrive(): void {
    const session = this.#adrift;
    this.#adrift = null;
    if (!session || session !== this.#hooks.session()) return;
    session.browse(session.game.index);
    this.#hooks.moved();
  }

  #paceNow(): Pace | null {
    return this.#hooks.session()?.running ? this.#hooks.pace() : null;
  }

  #plan(): Plan | null {
    const session = this.#hooks.session();
    const errand = this.#errand;
    if (!session) return null;
    if (errand) return { delay: 0, run: (signal) => this.#run(errand(), signal) };
    const pace = this.#screen.visible ? this.#paceNow() : null;
    if (!pace) return null;
    let left = pace.moves;
    // A forced move waits for a plan of its own, so that the reader is told of it first.
    const isDone = () => --left === 0 || session.personToMove;
    return {
      delay: pace.delay,
      run: (signal) => this.#run(this.#advance(session, isDone), signal),
    };
  }

  async #run(work: Work<void>, signal: AbortSignal): Promise<void> {
    await inSlices(work, signal).finally(() => {
      if (!this.#errand) this.#arrive();
      this.#hooks.settled();
    });
    if (!signal.aborted) this.#errand = null;
  }

  *#advance(session: Session<Game>, isDone: () => boolean): Work<void> {
    const { game } = session;
    while (session.canAdvance) {
      if (game.redo()) this.#hooks.moved();
      else {
        const player = game.turn;
        const forced = session.personToMove ? game.forcedMove : null;
        const move = session.play(forced ?? (yield* this.#hooks.think()));
        this.#hooks.moved({ move, player, source: 'computer' });
      }
      if (isDone()) return;
      yield;
    }
  }
}
