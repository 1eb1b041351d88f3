import { nothing } from 'lit';
import { StoredText } from '../../core/stored-text.js';
// Under the loader, a lone puzzle fetches the code for `messages` in the same file as its keeper.
import '../language/own-messages.js';
import { extras } from '../extras.js';
import { NEW } from '../board/icons.js';
import { addStyles } from '../late-styles.js';
import { PROGRESS_EVENT } from '../puzzle/keeper.js';
import type { Daily, LoneKeeper, LonePuzzle, ProgressEvent } from '../puzzle/keeper.js';
import type { ProgressRecord } from '../puzzle/progress.js';
import { browserStorage, Storing, storingStyles } from '../storage.js';
import { widgetAround } from '../tags.js';
import { toolbar } from '../views.js';
import { resumed } from './replay.js';
import { SetProgress } from './set-progress.js';

/** Keeps the progress of a puzzle that is in no set. It is stored as a set of one would be. */
class Keeper implements LoneKeeper {
  daily?: Daily;
  readonly resumed = resumed;
  #puzzle: LonePuzzle;
  #storing: Storing;
  #kept?: SetProgress;

  constructor(puzzle: LonePuzzle) {
    this.#puzzle = puzzle;
    this.#storing = new Storing(puzzle, puzzle.localizer, {
      stored: () => this.#kept?.stored ?? null,
      catchUp: () => this.#change((kept) => kept.catchUp()),
      replace: () => this.#kept?.store({ overwrite: true }),
    });
    addStyles(puzzle, storingStyles);
    puzzle.addEventListener(PROGRESS_EVENT, (event) => this.#onProgress(event as ProgressEvent));
  }

  get trouble() {
    return this.#kept?.stored?.trouble ?? null;
  }

  setup(options: Readonly<Record<string, unknown>>, isDaily: boolean): unknown {
    const puzzle = this.#puzzle;
    const tag = puzzle.localName as `${string}-puzzle`;
    const name = extras.daily && !extras[tag] ? 'daily' : tag;
    this.daily = isDaily ? (this.daily ?? puzzle.need(name, 'daily')(puzzle)) : undefined;
    const key = widgetAround(puzzle, 'set')
      ? undefined
      : (this.daily?.storageKey(options) ?? this.#storing.keyFor(options.persist));
    if (key !== this.#kept?.stored?.key)
      this.#kept = key ? new SetProgress(new StoredText(key, browserStorage)) : undefined;
    return this.daily?.date;
  }

  recordOf(): ProgressRecord | undefined {
    return this.#kept?.recordOf(this.#key);
  }

  seedFor(): string | undefined {
    return this.#kept?.seed;
  }

  render(content: unknown): unknown {
    const { localizer, progress, wantsSeed } = this.#puzzle;
    // Without `persist`, a reload would have brought another.
    const another = {
      label: localizer.translate('new-puzzle'),
      icon: NEW,
      action: () => this.#change((kept) => kept.erase()),
    };
    return [
      this.daily?.render(content, this.#kept) ?? content,
      this.#kept && wantsSeed && progress?.solved ? toolbar(another) : nothing,
      this.#storing.renderNotice((notice) => notice),
    ];
  }

  get #key(): string {
    return [this.#puzzle.progressKey, ...(this.daily ? [this.daily.date] : [])].join('/');
  }

  #onProgress(event: ProgressEvent): void {
    const record = event.detail;
    if (!this.#kept || event.target !== this.#puzzle) return;
    event.stopPropagation();
    if (!record) return;
    event.preventDefault();
    this.#change((kept) => kept.keep(this.#key, record));
  }

  /** Any change may bring in another tab's progress, and with it another seed. */
  #change(change: (kept: SetProgress) => void): void {
    if (this.#kept) change(this.#kept);
    this.#puzzle.reconsider();
  }
}

extras.persist ??= (puzzle) => new Keeper(puzzle);
