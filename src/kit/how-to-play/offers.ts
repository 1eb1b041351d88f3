// All that a board knows of How to play. The rest may come in another script, or never.
import type { ReactiveElement } from 'lit';
import type { Setup } from '../../core/game.js';
import type { Translate } from '../language/translator.js';

/** How to play, from the press of its button onwards. */
export interface Tutorial {
  /** True while it stands in the game's place. */
  readonly isOpen: boolean;
  /** It goes before the game, and hides it. */
  render(): unknown;
  /** What to say under the button until its code has come. */
  renderWait?(): unknown;
}

type StartTutorial = (host: ReactiveElement, t: Translate, setup: Setup) => Tutorial;

const home = globalThis as Record<symbol, Partial<Record<string, StartTutorial>> | undefined>;

/** The tutorial for each board's tag. It is on the global object, so that every script shares it. */
export const tutorials = (home[Symbol.for('boardlets.tutorials')] ??= {});
