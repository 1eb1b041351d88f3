import { nothing } from 'lit';
import type { Game } from '../../core/game.js';
import type { Session } from './session.js';
import { PAUSE, PLAY } from '../icons.js';
import type { Translate } from '../language/localizer.js';
import { toolbar } from '../views.js';

interface Pausable {
  pause(): void;
  resume(): void;
}

/** The one control that `controls="off"` leaves: a reader must be able to stop what moves by itself. */
export class PauseControl {
  #board: Pausable;
  /** Once a replay has run, its button stays, so that pressing it does not take it away. */
  #hasRun: Session<Game> | null = null;

  constructor(board: Pausable) {
    this.#board = board;
  }

  render(session: Session<Game>, t: Translate): unknown {
    const { mode, game, paused, running, canAdvance } = session;
    if (running) this.#hasRun = session;
    if (mode === 'play' ? game.result : this.#hasRun !== session || !canAdvance) return nothing;
    return toolbar(
      paused
        ? { label: t('play'), icon: PLAY, action: () => this.#board.resume() }
        : { label: t('pause'), icon: PAUSE, action: () => this.#board.pause() },
    );
  }
}
