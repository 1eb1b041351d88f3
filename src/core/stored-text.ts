import { attempt, BoardletsError } from './errors.js';
import { problem } from './save-problems.js';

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

  /**
   * Offers `take` whatever another tab has stored since this one last looked, with the text as it was
   * then. If `take` says that it has lost nothing of either, storing may go on. True if so.
   */
  catchUp(take: (stored: string, before: string | null) => boolean): boolean {
    let stored: string | null;
    try {
      stored = this.storage().getItem(this.key);
    } catch {
      // The next write will say so.
      return false;
    }
    if (stored === null || stored === this.#seen) return false;
    if (attempt(() => take(stored, this.#seen)) !== true) return false;
    this.#seen = stored;
    if (this.#guarded) [this.#guarded, this.trouble] = [false, null];
    return true;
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
