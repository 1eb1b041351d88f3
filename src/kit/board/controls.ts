import type { Game } from '../../core/game.js';
import { BACK, FORWARD, NEW, PLAY } from '../icons.js';
import type { Translate } from '../language/localizer.js';
import '../messages/en-board.js';
import { toolbar, type ButtonOptions } from '../views.js';
import { FIRST, LAST, PAUSE, REDO, UNDO } from './icons.js';
import type { Session } from './session.js';

export interface BoardActions {
  undo: () => void;
  redo: () => void;
  goTo: (index: number) => void;
  pause: () => void;
  resume: () => void;
  step: () => void;
  newGame: () => void;
  back: () => void;
  /** The game's own third button: a hint, or `pause` where computers may play for long. */
  third?: ButtonOptions | 'pause' | false;
}

/** The buttons that suit a session: playing, watching computers, or a replay. */
export function renderControls(session: Session<Game>, actions: BoardActions, t: Translate) {
  const { game, running, canAdvance, canRedo, mode } = session;
  // While computers run, there is no need to search a long record for the last decision.
  const canUndo = running && game.index > game.players.length ? true : session.undoTarget !== null;
  const control = (
    label: Parameters<Translate>[0],
    icon: string,
    action: () => void,
    enabled = true,
  ): ButtonOptions => ({ label: t(label), icon, action, enabled });

  const newGame = control('new-game', NEW, actions.newGame);
  const canRun = canAdvance || session.personToMove;
  const run =
    session.paused || !canRun
      ? control('play', PLAY, actions.resume, canRun)
      : control('pause', PAUSE, actions.pause);
  if (!session.watching) {
    const third = actions.third === 'pause' ? run : (actions.third ?? false);
    return toolbar(
      control('undo', UNDO, actions.undo, canUndo),
      control('redo', REDO, actions.redo, canRedo),
      canAdvance && !running ? { ...run, primary: true } : third,
      newGame,
    );
  }
  const isReplay = mode === 'replay';
  return toolbar(
    isReplay && control('first', FIRST, () => actions.goTo(game.earliest ?? 0), canUndo),
    control('back', BACK, actions.back, canUndo),
    run,
    control(isReplay ? 'forward' : 'step', FORWARD, actions.step, canAdvance),
    isReplay ? control('last', LAST, () => actions.goTo(game.length), canRedo) : newGame,
  );
}
