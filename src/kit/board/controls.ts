import type { Game } from '../../core/game.js';
import { BACK, FIRST, FORWARD, LAST, NEW, PAUSE, PLAY, QUESTION, REDO, UNDO } from './icons.js';
import type { Translate } from '../language/translator.js';
import '../messages/en-board.js';
import type { ButtonOptions } from '../views.js';
import { quietBar, timeline } from './bars.js';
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
  /** @internal True if New game is of use before the first move, since it offers another kind of game. */
  offersVariants?: boolean;
  /** @internal Absent unless the board has a tutorial. */
  howToPlay?: (() => void) | false;
  /** The game's own third button: a hint, or `pause` where computers may play for long. */
  third?: ButtonOptions | 'pause' | false;
}

/** The buttons that suit a session: playing, watching computers, or a replay. */
export function renderControls(session: Session<Game>, actions: BoardActions, t: Translate) {
  const { game, running, canAdvance, canRedo, mode, watching } = session;
  const { third = false, howToPlay = false } = actions;
  // While computers run, there is no need to search a long record for the last decision.
  const canUndo = running && game.index > game.players.length ? true : session.undoTarget !== null;
  const control = (
    label: Parameters<Translate>[0],
    icon: string,
    action: () => void,
    more?: Partial<ButtonOptions>,
  ): ButtonOptions => ({ label: t(label), icon, action, ...more });

  const run = running
    ? control('pause', PAUSE, actions.pause)
    : control('play', PLAY, actions.resume, { enabled: canAdvance });
  // The arrows hold their places, for a finger that steps on without looking.
  const back = control('back', BACK, actions.back, { enabled: canUndo });
  if (mode === 'replay') {
    return timeline(
      control('first', FIRST, () => actions.goTo(game.earliest ?? 0), { enabled: canUndo }),
      back,
      control('forward', FORWARD, actions.step, { enabled: canAdvance, primary: true }),
      control('last', LAST, () => actions.goTo(game.length), { enabled: canRedo }),
      run,
    );
  }

  const isOver = game.result !== null;
  const newGame = control('new-game', NEW, actions.newGame, { apart: true, primary: isOver });
  const canRestart = game.length > 0 || Boolean(actions.offersVariants);
  const learn = howToPlay && control('how-to-play', QUESTION, howToPlay, { apart: true });
  if (watching) {
    const step = control('step', FORWARD, actions.step, { enabled: canAdvance });
    return [
      timeline(back, step, isOver ? newGame : { ...run, primary: true }),
      quietBar(learn, !isOver && canRestart && newGame),
    ];
  }
  const isHeld = canAdvance && !running;
  const buttons = [
    // If Undo left at the first move, Redo would slide under the finger.
    (canUndo || canRedo) && control('undo', UNDO, actions.undo, { enabled: canUndo }),
    canRedo && control('redo', REDO, actions.redo),
    isHeld ? { ...run, primary: true } : third === 'pause' ? running && run : third,
    learn,
    canRestart && newGame,
  ];
  return quietBar(...buttons);
}
