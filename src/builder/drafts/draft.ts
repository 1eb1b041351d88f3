import { attempt, BoardletsError } from '../../core/errors.js';
import { freshSeed } from '../../core/random.js';
import { StoredText, type TextStorage } from '../../core/stored-text.js';
import { itemsOf, type Description } from '../description/description.js';
import { editable } from '../items.js';
import {
  format,
  parse,
  stateIn,
  textOf,
  trimmed,
  type DraftState,
  type Timeline,
} from './format.js';

export const KEY = 'boardlets-builder';
/** The first release kept its one draft under the bare key. */
export const FIRST = 'first';

export const keyOf = (id: string): string => (id === FIRST ? KEY : `${KEY}:${id}`);

/** One piece of an author's work. Every change is stored, and can be undone after a reload too. */
export class Draft {
  state!: DraftState;
  /** Null until it is first stored. */
  id: string | null = null;
  /** True once it has become a copy, because another tab had changed the draft that it was. */
  hasForked = false;

  #storage: () => TextStorage;
  #stored?: StoredText;
  #timeline!: Timeline;
  #lastTopic: unknown;

  private constructor(storage: () => TextStorage) {
    this.#storage = storage;
  }

  /** A draft that is stored only once it is changed or kept. */
  static begin(state: DraftState, storage: () => TextStorage): Draft {
    const draft = new Draft(storage);
    draft.#take({ present: textOf(state), past: [], future: [], changed: 0 });
    return draft;
  }

  /** Null if there is no such draft. Throws if it is damaged or from a newer version. */
  static open(id: string, storage: () => TextStorage): Draft | null {
    const stored = new StoredText(keyOf(id), storage);
    const timeline = stored.read(parse);
    if (stored.guarded && stored.trouble) throw stored.trouble;
    if (!timeline) return null;
    const draft = new Draft(storage);
    [draft.id, draft.#stored] = [id, stored];
    draft.#take(timeline);
    return draft;
  }

  get root(): Description {
    return this.state.root;
  }

  get items(): Description[] {
    return itemsOf(this.root);
  }

  /** What is being edited, which may be the lesson itself. */
  get item(): Description {
    return this.items[this.state.current] ?? this.root;
  }

  /** Why the last change is not stored, if so. */
  get trouble(): BoardletsError | null {
    return this.#stored?.trouble ?? null;
  }

  get changed(): number {
    return this.#timeline.changed;
  }

  get canUndo(): boolean {
    return this.#timeline.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#timeline.future.length > 0;
  }

  /** Turns to another item, which is no step to undo. */
  select(index: number): void {
    this.state.current = index;
    this.#lastTopic = undefined;
    this.#timeline.present = textOf(this.state);
    if (this.id) this.#write();
  }

  /**
   * Records what has been changed, and returns true if that began a step. A run of changes on one
   * `topic`, such as typing, undoes as one.
   */
  commit(topic?: unknown): boolean {
    const { present, past, changed } = this.#timeline;
    const text = textOf(this.state);
    if (text === present) return false;
    const isNewStep = topic === undefined || topic !== this.#lastTopic;
    this.#lastTopic = topic;
    const steps = isNewStep ? trimmed([...past, present]) : past;
    this.#timeline = { present: text, past: steps, future: [], changed };
    this.keep();
    return isNewStep;
  }

  /** Stores it as the latest work. */
  keep(): void {
    this.#timeline.changed = Date.now();
    this.#write();
  }

  undo(): void {
    this.#travel(this.#timeline.past, this.#timeline.future);
  }

  redo(): void {
    this.#travel(this.#timeline.future, this.#timeline.past);
  }

  /** Takes up what another tab has done to it, unless this one has work that is not stored. */
  catchUp(): void {
    if (this.trouble) return;
    this.#stored?.catchUp((text) => {
      this.#take(parse(text));
      return true;
    });
  }

  #write(): void {
    const timeline = this.#timeline;
    this.id ??= freshSeed();
    const stored = (this.#stored ??= new StoredText(keyOf(this.id), this.#storage));
    stored.write(() => format(timeline));
    if (stored.guarded) {
      [this.id, this.#stored, this.hasForked] = [null, undefined, true];
      this.#write();
    }
    // Where storage is nearly full, the steps give way to the work itself.
    else if (stored.trouble) stored.write(() => format({ ...timeline, past: [], future: [] }));
  }

  #travel(from: string[], to: string[]): void {
    const { present } = this.#timeline;
    const step = from.pop();
    if (!step || attempt(() => this.#show(step)) instanceof BoardletsError) return;
    to.push(present);
    this.keep();
  }

  #take(timeline: Timeline): void {
    this.#timeline = timeline;
    this.#show(timeline.present);
  }

  #show(text: string): void {
    const state = stateIn(text);
    const { items } = editable(state.root);
    if (!items || state.current >= items.length) state.current = items ? -1 : 0;
    this.state = state;
    this.#timeline.present = textOf(state);
    this.#lastTopic = undefined;
  }
}
