import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Game } from '../../core/game.js';
import type { Work } from '../../core/work.js';
import type { MoveDetail } from '../events.js';
import { Job } from '../job.js';
import type { Session } from './session.js';

/** How a game goes on by itself: so many moves at a time, after so long a wait. */
export interface Pace {
  readonly delay: number;
  readonly moves: number;
}

/** Slow enough for a reader to watch one move land before the next begins. */
export const REPLY_PACE: Pace = { delay: 750, moves: 1 };

interface LoopHooks {
  /** Null while nothing may be played. */
  session(): Session<Game> | null;
  /** Null to wait. */
  pace(): Pace | null;
  /** After each move; `played` is absent for one that was only replayed. */
  moved(played?: MoveDetail): void;
  /** After each run of moves, whether it finished or was cut short. */
  settled?(game: Game): void;
}

/** Makes every move that no person makes: the computer's, forced ones, and a replay's. */
export class GameLoop implements ReactiveController {
  #host: ReactiveControllerHost;
  #hooks: LoopHooks;
  #job: Job;
  #isConnected = false;
  /** Work that the reader asked for, which runs even while the game is paused. */
  #request: (() => Work<void>) | null = null;

  constructor(host: ReactiveControllerHost, hooks: LoopHooks) {
    this.#host = host;
    this.#hooks = hooks;
    this.#job = new Job(host);
    host.addController(this);
  }

  /** Drops whatever is under way, so that a stale move cannot land. The next update starts afresh. */
  interrupt(): void {
    this.#request = null;
    this.#job.cancel();
    this.#host.requestUpdate();
  }

  request(work: () => Work<void>): void {
    this.interrupt();
    this.#request = work;
  }

  /** Goes on until `isDone`, which is asked after each move. */
  *advance(session: Session<Game>, isDone: () => boolean): Work<void> {
    let hasMoved = false;
    try {
      while (session.canAdvance && session === this.#hooks.session()) {
        const played = yield* session.advance();
        hasMoved = true;
        this.#hooks.moved(played);
        if (isDone()) return;
        yield;
      }
    } finally {
      if (hasMoved) this.#hooks.settled?.(session.game);
    }
  }

  hostConnected(): void {
    this.#isConnected = true;
  }

  hostDisconnected(): void {
    this.#isConnected = false;
  }

  hostUpdated(): void {
    const session = this.#isConnected && this.#hooks.session();
    const request = this.#request;
    const pace =
      session && (request ? { delay: 0, moves: 0 } : session.running && this.#hooks.pace());
    if (!pace) this.#job.cancel();
    else if (!this.#job.busy) {
      let left = pace.moves;
      // A forced move waits for a run of its own, so that the reader is told of it first.
      const work = request?.() ?? this.advance(session, () => --left === 0 || session.personToMove);
      this.#job.start(work, () => (this.#request = null), pace.delay);
    }
  }
}
