import { attempt, BoardletsError } from '../core/errors.js';
import { problem } from '../core/save-problems.js';
import { freshSeed } from '../core/random.js';
import { range } from '../core/range.js';
import { isRecord, openSave } from '../core/save.js';
import { StoredText } from '../core/stored-text.js';
import { checkDescription, type Description } from './description/description.js';
import { trimmed, type Step } from './history.js';

const FORMAT = 'boardlets/draft';
const VERSION = 2;
const KEY = 'boardlets-builder';
/** A tab that may not overwrite the draft puts its work aside, under this and a name of its own. */
const ASIDE = `${KEY}:`;
/** For each of Undo and Redo, in characters. A site's whole storage holds about five million. */
const HISTORY_ROOM = 400_000;

export type DraftStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

export interface DraftState {
  readonly root: Description;
  readonly script: string;
  readonly current: number;
}

/** The state as JSON, with the steps that Undo and Redo lead to, the nearest last. */
export interface Timeline {
  present: string;
  past: Step[];
  future: Step[];
}

export const textOf = ({ root, script, current }: DraftState): string =>
  JSON.stringify({ root, script, current });

export function checkState({ root, script, current }: Record<string, unknown>): DraftState {
  if (typeof script !== 'string') throw problem('damaged-save');
  return { root: checkDescription(root), script, current: Number(current) };
}

/** Version 1 had no steps. Each is checked only when it is gone back to. */
function readSteps(steps: unknown = []): Step[] {
  if (!Array.isArray(steps) || !steps.every(isRecord)) throw problem('damaged-save');
  return steps.map(({ whole, ...state }) => ({
    text: JSON.stringify(state),
    isWhole: whole === true,
  }));
}

function parse(text: string): Timeline {
  const save = openSave(text, FORMAT, VERSION);
  const present = textOf(checkState(save));
  return { present, past: readSteps(save.past), future: readSteps(save.future) };
}

function format({ present, past, future }: Timeline): string {
  const written = (steps: Step[]) =>
    trimmed(steps, HISTORY_ROOM).map(({ text, isWhole }) => ({
      ...(JSON.parse(text) as object),
      whole: isWhole || undefined,
    }));
  const state = JSON.parse(present) as object;
  const steps = { past: written(past), future: written(future) };
  return JSON.stringify({ format: FORMAT, version: VERSION, ...state, ...steps });
}

/** Keeps the draft in the browser, and with it the work of any tab that could not be saved there. */
export class DraftStore {
  readonly main: StoredText;
  #storage: () => DraftStorage;
  #aside: StoredText;
  /** What was put aside and has been taken up, by key. It goes once the draft holds it. */
  #takenUp = new Map<string, string>();

  constructor(storage: () => DraftStorage) {
    this.#storage = storage;
    this.main = new StoredText(KEY, storage);
    this.#aside = new StoredText(ASIDE + freshSeed(), storage);
  }

  read(): Timeline | null {
    return this.main.read(parse);
  }

  /** The draft as another tab has left it. */
  peek(): Timeline | null {
    return new StoredText(KEY, this.#storage).read(parse);
  }

  takeUpAside(): Timeline[] {
    if (this.main.trouble && !this.main.guarded) return [];
    const storage = this.#storage();
    const keys = range(storage.length).flatMap((index) => storage.key(index) ?? []);
    return keys.flatMap((key) => {
      const text = key.startsWith(ASIDE) && storage.getItem(key);
      const timeline = text && attempt(() => parse(text));
      if (!timeline || timeline instanceof BoardletsError) return [];
      this.#takenUp.set(key, text);
      return [timeline];
    });
  }

  write(timeline: Timeline, overwrite = false): void {
    const { main } = this;
    main.write(() => format(timeline), { overwrite });
    if (main.guarded) this.#aside.write(() => format(timeline), { overwrite: true });
    else if (main.trouble) {
      // Where storage is nearly full, the small steps give way to the work itself.
      const past = timeline.past.filter(({ isWhole }) => isWhole).slice(-1);
      main.write(() => format({ ...timeline, past, future: [] }), { overwrite });
    } else this.#clearAside();
  }

  #clearAside(): void {
    const storage = this.#storage();
    storage.removeItem(this.#aside.key);
    for (const [key, text] of this.#takenUp)
      if (storage.getItem(key) === text) storage.removeItem(key);
    this.#takenUp.clear();
  }
}
