import { attempt, BoardletsError, within } from './errors.js';
import { isGiven, scalarText } from './options.js';
import { problem } from './problems.js';

/** The key that a `persist` option names, if it names one. */
export const readKey = (persist: unknown): string | undefined =>
  isGiven(persist) ? within('persist', () => scalarText(persist)) : undefined;

export type TextStorage = Pick<Storage, 'getItem' | 'setItem'>;

/** One key in the reader's storage. It never overwrites what it could not read, or has not seen. */
export class StoredText {
  /** Why nothing is being stored, if so. */
  trouble: BoardletsError | null = null;
  #seen: string | null = null;
  #guarded = false;

  /** `storage` is a function, since merely naming `localStorage` throws where it is switched off. */
  constructor(
    readonly key: string,
    readonly storage: () => TextStorage,
  ) {}

  /** True if storing has stopped only to protect what is already there. */
  get guarded(): boolean {
    return this.#guarded;
  }

  read<T>(open: (stored: string) => T): T | null {
    try {
      this.#seen = this.storage().getItem(this.key);
    } catch {
      this.trouble = problem('storage-failed');
    }
    const stored = this.#seen;
    const opened = stored === null ? null : attempt(() => open(stored));
    if (!(opened instanceof BoardletsError)) return opened;
    this.trouble = opened;
    this.#guarded = true;
    return null;
  }

  write(compose: () => string, { overwrite = false } = {}): void {
    if (this.#guarded && !overwrite) return;
    const value = attempt(compose);
    if (value instanceof BoardletsError) {
      this.trouble = value;
      return;
    }
    try {
      const stored = this.storage().getItem(this.key);
      this.#guarded = !overwrite && stored !== null && stored !== this.#seen;
      this.trouble = this.#guarded ? problem('changed-elsewhere') : null;
      if (this.#guarded) return;
      this.storage().setItem(this.key, value);
      this.#seen = value;
    } catch {
      this.trouble = problem('storage-failed');
    }
  }
}
