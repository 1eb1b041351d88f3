import { html, nothing } from 'lit';
import { attempt, BoardletsError, errorsOf, within } from '../core/errors.js';
import { isGiven, scalarText } from '../core/options.js';
import { storageProblems } from './messages/en.js';
import type { Localizer } from './language/localizer.js';
import { button, text } from './views.js';

const problem = errorsOf(storageProblems);

/** The key that a `persist` option names, if it names one. */
export const readKey = (persist: unknown): string | undefined =>
  isGiven(persist) ? within('persist', () => scalarText(persist)) : undefined;

/** One key in `localStorage`. It never overwrites what it could not read, or has not seen. */
export class StoredText {
  /** Why nothing is being stored, if so. */
  trouble: BoardletsError | null = null;
  #seen: string | null = null;
  #guarded = false;

  constructor(readonly key: string) {}

  /** True if storing has stopped only to protect what is already there. */
  get guarded(): boolean {
    return this.#guarded;
  }

  read<T>(open: (stored: string) => T): T | null {
    try {
      this.#seen = localStorage.getItem(this.key);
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
      const stored = localStorage.getItem(this.key);
      this.#guarded = !overwrite && stored !== null && stored !== this.#seen;
      this.trouble = this.#guarded ? problem('changed-elsewhere') : null;
      if (this.#guarded) return;
      localStorage.setItem(this.key, value);
      this.#seen = value;
    } catch {
      this.trouble = problem('storage-failed');
    }
  }
}

/** Tells the reader that progress is not being stored, and offers to replace the old save. */
export function storageNotice(store: StoredText | null, localizer: Localizer, replace: () => void) {
  if (!store?.trouble) return nothing;
  const t = localizer.translate;
  return html`<div class="notice complaint screen-only" part="error" role="alert">
    <p>${text(t('not-saving', { cause: localizer.describe(store.trouble) }))}</p>
    ${store.guarded ? button({ label: t('replace-save'), action: replace }) : nothing}
  </div>`;
}
