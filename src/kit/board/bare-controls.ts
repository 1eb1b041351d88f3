import { nothing } from 'lit';
import type { Game } from '../../core/game.js';
import { NEW, PAUSE, PLAY } from './icons.js';
import type { Translate } from '../language/translator.js';
import { toolbar, type ButtonOptions } from '../views.js';
import type { BoardActions } from './controls.js';
import type { Session } from './session.js';

/**
 * What `controls="off"` leaves: a way to stop what moves by itself, the hint, which has an option of
 * its own, and a way out of a finished game that a reload would only bring back.
 */
export class BareControls {
  /** Once a replay has run, its button stays, so that pressing it does not take it away. */
  #hasRun: Session<Game> | null = null;

  render(session: Session<Game>, actions: BoardActions, isStored: boolean, t: Translate): unknown {
    const { mode, game, watching, seats } = session;
    const { third = false } = actions;
    let only: ButtonOptions | false;
    if (mode === 'play' && game.result)
      only = isStored && { label: t('new-game'), icon: NEW, action: actions.newGame };
    else if (watching || third === 'pause')
      only = (watching || seats.hasComputers) && this.#pauseButton(session, actions, t);
    else only = third;
    return only ? toolbar(only) : nothing;
  }

  #pauseButton(session: Session<Game>, actions: BoardActions, t: Translate) {
    const { mode, paused, running, canAdvance } = session;
    if (running) this.#hasRun = session;
    if (mode !== 'play' && (this.#hasRun !== session || !canAdvance)) return false;
    return paused
      ? { label: t('play'), icon: PLAY, action: actions.resume }
      : { label: t('pause'), icon: PAUSE, action: actions.pause };
  }
}
