import { attempt, BoardletsError } from '../core/errors.js';
import type { StoredText } from '../core/stored-text.js';
import type { Attributes } from '../kit/editor/editor.js';
import { isText, newSetOptions, type Description } from './description/description.js';
import { checkState, DraftStore, textOf, type DraftStorage, type Timeline } from './draft-store.js';
import { trimmed, type Step } from './history.js';

/** What the author is making. Every change is open to undo, after a reload too. */
export class Draft {
  items: Description[];
  /** The options of the set that holds the items, or null for a lone widget. */
  set: Attributes | null = null;
  /** Where the script is hosted; blank for the default. */
  script = '';
  /** Which item is being edited. */
  current = 0;
  /** True if Undo begins with work that some tab had not been able to save. */
  readonly hasRecovered: boolean;

  #store: DraftStore;
  #timeline: Timeline;
  #lastTopic: unknown;

  /** Takes up the stored draft, or else begins from `starter`. */
  constructor(starter: Description, storage: () => DraftStorage) {
    this.items = [starter];
    this.#store = new DraftStore(storage);
    const stored = this.#store.read();
    if (stored) this.#open(stored.present);
    this.#timeline = { past: [], future: [], ...stored, present: textOf(this) };
    const aside = this.#store.takeUpAside();
    for (const other of aside) this.#remember(other);
    this.hasRecovered = aside.length > 0 && this.canUndo;
  }

  get store(): StoredText {
    return this.#store.main;
  }

  get item(): Description {
    return this.items[this.current];
  }

  get root(): Description {
    return this.set
      ? { tag: 'puzzle-set', attributes: this.set, items: this.items }
      : this.items[0];
  }

  get canUndo(): boolean {
    return this.#timeline.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#timeline.future.length > 0;
  }

  /** Turns to another item, which is no step to undo. */
  select(index: number): void {
    this.current = index;
    this.#lastTopic = undefined;
    this.#timeline.present = textOf(this);
    this.#store.write(this.#timeline);
  }

  /**
   * Records what has been changed, and returns true if that began a step. A run of changes on one
   * `topic`, such as typing, undoes as one.
   */
  commit(topic?: unknown): boolean {
    return this.#record(topic, false);
  }

  /** Puts other work in the place of all this. */
  replace(description: Description, script = this.script): void {
    this.#hold(description);
    this.script = script;
    this.#record(undefined, true);
  }

  undo(): void {
    this.#travel(this.#timeline.past, this.#timeline.future);
  }

  redo(): void {
    this.#travel(this.#timeline.future, this.#timeline.past);
  }

  /** Saves over what another tab has stored, which Undo then brings back. */
  overwrite(): void {
    const other = this.#store.peek();
    if (other) this.#remember(other);
    this.#store.write(this.#timeline, true);
  }

  #record(topic: unknown, isWhole: boolean): boolean {
    if (this.items.length > 1 || isText(this.item.tag)) this.set ??= newSetOptions();
    const { present, past } = this.#timeline;
    const text = textOf(this);
    if (text === present) return false;
    const isNewStep = topic === undefined || topic !== this.#lastTopic;
    this.#lastTopic = topic;
    this.#timeline = {
      present: text,
      past: isNewStep ? trimmed([...past, { text: present, isWhole }]) : past,
      future: [],
    };
    this.#store.write(this.#timeline);
    return isNewStep;
  }

  #travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step || attempt(() => this.#open(step.text)) instanceof BoardletsError) return;
    to.push({ text: this.#timeline.present, isWhole: step.isWhole });
    this.#timeline.present = textOf(this);
    this.#lastTopic = undefined;
    this.#store.write(this.#timeline);
  }

  /** Makes another tab's work the next thing that Undo leads to. */
  #remember(other: Timeline): void {
    const { present, past } = this.#timeline;
    const replaced = [...other.past, ...other.future].filter(({ isWhole }) => isWhole);
    const texts = new Set([...replaced.map(({ text }) => text), other.present]);
    texts.delete(present);
    const steps = [...texts].map((text) => ({ text, isWhole: true }));
    this.#timeline.past = trimmed([...past.filter(({ text }) => !texts.has(text)), ...steps]);
    this.#lastTopic = undefined;
  }

  #hold(description: Description): void {
    this.set = description.items ? description.attributes : null;
    this.items = description.items ?? [description];
    if (this.items.length === 0) this.items = [{ tag: 'p', attributes: {} }];
    this.current = 0;
  }

  #open(text: string): void {
    const { root, script, current } = checkState(JSON.parse(text) as Record<string, unknown>);
    this.#hold(root);
    this.script = script;
    if (current in this.items) this.current = current;
  }
}
