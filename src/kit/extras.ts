// Code that most readers never meet. It may come in another script, later, or never.
import type { StartCompanion } from './board/companion.js';
import type { StartRoom } from './classroom/room.js';
import type { Translate } from './language/translator.js';
import type { StartDaily, StartKeeper } from './puzzle/keeper.js';

export interface Extras {
  persist?: StartKeeper;
  classroom?: StartRoom;
  wording?: { check(json: string): unknown; reworded(usual: Translate, json: string): Translate };
  [puzzleTag: `${string}-puzzle`]: StartDaily | undefined;
  /** For a puzzle whose subject has no daily puzzle of its own. */
  daily?: StartDaily;
  [boardTag: `${string}-board`]: StartCompanion | undefined;
}

const home = globalThis as Record<symbol, Extras | undefined>;

/** It is on the global object, so that every script shares it. */
export const extras = (home[Symbol.for('boardlets.extras')] ??= {} as Extras);

/**
 * How to ask for an extra: by its name, or else by the widget's tag, or else as `other`. A promise
 * may resolve to an error that says why the extra has not come. Only the loader's files fetch anything.
 */
export const fetchers: Partial<Record<string, () => Promise<unknown>>> = {};
