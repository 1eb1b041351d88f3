import { StoredText } from '../../core/stored-text.js';
import { SetProgress } from '../../kit/keeping/set-progress.js';
import { browserStorage, Storing } from '../../kit/storage.js';
import { roleOf } from '../../kit/tags.js';
import type { Widget } from '../../kit/widget.js';
import { Roster } from '../hand-in/roster.js';
import type { PuzzleSet } from '../set/puzzle-set.js';
import { puzzlesOf } from '../set/steps.js';
import { framed } from './framed.js';
import { isOn } from './widgets.js';

/** Between two pupils nothing is kept. */
const NOBODY = '/nobody';
/** On the projector only games are kept, so that each showing asks its questions afresh. */
const CLASS = '/class';

type Unscored = Partial<Widget> & Element & { state?: unknown; reset?(): void };

/**
 * Keeps apart the work of each pupil, and of the class at the projector. A shelf is an ending that
 * is added to each of the lesson's storage keys.
 */
export class Shelves {
  roster?: Roster;
  isPresenting = false;
  #set: PuzzleSet;
  #model: () => SetProgress | null;
  #storing: Storing;
  #key?: string;
  /** Work that has been put away, and that storage does not hold. */
  #unstored = new Map<string, SetProgress>();
  /** The shelf that the set's boards have been told of. */
  #told = '';

  constructor(set: PuzzleSet, model: () => SetProgress | null) {
    this.#set = set;
    this.#model = model;
    this.#storing = new Storing(set, set.localizer, {
      stored: () => this.roster?.stored ?? null,
      catchUp: () => this.change(() => this.roster?.catchUp()),
      replace: () => this.roster?.store({ overwrite: true }),
    });
    set.addController({ hostUpdate: () => this.#tellBoards() });
  }

  get #shelf(): string {
    const { roster } = this;
    if (this.isPresenting) return CLASS;
    return roster?.current?.shelf ?? (roster?.hasBegun ? NOBODY : '');
  }

  occupant(key?: string): string | undefined {
    const list = key !== undefined && isOn(this.#set.handsIn) ? `${key}/pupils` : undefined;
    if (list !== this.roster?.stored.key)
      this.roster = list ? new Roster(new StoredText(list, browserStorage)) : undefined;
    this.#key = key;
    return this.#shelf || undefined;
  }

  progress(key?: string): SetProgress | undefined {
    const shelf = this.#shelf;
    if (shelf === NOBODY || shelf === CLASS) return new SetProgress();
    const kept = this.#unstored.get([key, shelf].join());
    return (
      kept ??
      (shelf && key ? new SetProgress(new StoredText(key + shelf, browserStorage)) : undefined)
    );
  }

  keyFor(key?: string): string | undefined {
    return key === undefined || this.#shelf === NOBODY ? undefined : key + this.#shelf;
  }

  /** Makes a change that may put someone else's work on show. */
  change(change: () => void): void {
    const set = this.#set;
    const [shelf, progress, pupil] = [this.#shelf, this.#model(), this.roster?.current?.id];
    change();
    set.reconsider();
    if (shelf === this.#shelf) return;
    const place = [this.#key, shelf].join();
    if (progress && (progress.stored?.trouble ?? !progress.stored))
      this.#unstored.set(place, progress);
    else this.#unstored.delete(place);
    for (const puzzle of puzzlesOf(set)) puzzle.resume?.();
    // A stored game comes from the new shelf. Anything else would be left as the last pupil had it.
    if (pupil !== this.roster?.current?.id)
      for (const other of this.#unscored) if (other.state && !isKept(other)) other.reset?.();
    this.#tellBoards();
  }

  /** Erases every pupil's name and work. */
  erase(): void {
    const { roster } = this;
    if (!roster) return;
    for (const { name } of roster.pupils) {
      this.change(() => roster.signIn(name));
      this.#set.reset();
    }
    this.change(() => roster.erase());
    this.#unstored.clear();
  }

  /** Storage that has failed outright is for the set to tell of. */
  renderNotice(): unknown {
    return this.roster?.stored.guarded
      ? this.#storing.renderNotice((notice) => framed(this.#set, notice))
      : undefined;
  }

  get #unscored(): Unscored[] {
    return [...this.#set.querySelectorAll('*')].filter(({ localName }) =>
      ['board', 'figure'].includes(roleOf(localName) ?? ''),
    );
  }

  #tellBoards(): void {
    if (this.#told === this.#shelf) return;
    this.#told = this.#shelf;
    for (const other of this.#unscored) other.reconsider?.();
  }
}

const isKept = (widget: Element) => ((widget as { persist?: unknown }).persist ?? null) !== null;
