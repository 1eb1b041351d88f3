import type { Game } from '../../engine/shared/game.js';
import * as icons from '../icons.js';
import type { Translate } from '../language/localizer.js';
import { toolbar, type ButtonOptions } from '../views.js';
import type { Session } from './session.js';

export interface BoardActions {
  undo: () => void;
  redo: () => void;
  goTo: (index: number) => void;
  pause: () => void;
  resume: () => void;
  step: () => void;
  newGame: () => void;
  /** Absent when hints are off. */
  hint?: () => void;
}

/** The buttons that suit a session: playing, watching computers, or a replay. */
export function renderControls(session: Session<Game>, actions: BoardActions, t: Translate) {
  const { game, running, canAdvance, canRedo, mode } = session;
  const canUndo = session.undoTarget !== null;
  const control = (
    label: Parameters<Translate>[0],
    icon: string,
    action: () => void,
    enabled = true,
  ): ButtonOptions => ({ label: t(label), icon, action, enabled });

  const newGame = control('new-game', icons.NEW, actions.newGame);
  const run = running
    ? control('pause', icons.PAUSE, actions.pause)
    : control('play', icons.PLAY, actions.resume, canAdvance);
  if (!session.watching) {
    const hint = actions.hint && control('hint', icons.HINT, actions.hint, session.personToMove);
    return toolbar(
      control('undo', icons.UNDO, actions.undo, canUndo),
      control('redo', icons.REDO, actions.redo, canRedo),
      canAdvance && !running ? { ...run, primary: true } : (hint ?? false),
      newGame,
    );
  }
  const isReplay = mode === 'replay';
  return toolbar(
    isReplay && control('first', icons.FIRST, () => actions.goTo(0), canUndo),
    control('back', icons.BACK, actions.undo, canUndo),
    run,
    control(isReplay ? 'forward' : 'step', icons.FORWARD, actions.step, canAdvance),
    isReplay ? control('last', icons.LAST, () => actions.goTo(game.length), canRedo) : newGame,
  );
}
