import { attempt, BoardletsError } from '../core/errors.js';
import { problem } from '../core/problems.js';
import { openSave } from '../core/save.js';
import { StoredText } from '../core/stored-text.js';
import type { Attributes } from '../kit/editor/editor.js';
import { browserStorage } from '../kit/storage.js';
import { checkDescription, isText, type Description } from './description/description.js';

const FORMAT = 'boardlets/draft';
const VERSION = 1;
const STORAGE_KEY = 'boardlets-builder';
const UNDO_DEPTH = 100;

/** What the author is making, kept through reloads, with every change open to undo. */
export class Draft {
  items: Description[];
  /** The options of the set that holds the items, or null for a lone widget. */
  set: Attributes | null = null;
  /** Where the script is hosted; blank for the default. */
  script = '';
  /** Which item is being edited. */
  current = 0;
  readonly store = new StoredText(STORAGE_KEY, browserStorage);

  #past: string[] = [];
  #saved: string;
  #lastTopic: unknown;

  /** Takes up the stored draft, or else begins from `starter`. */
  constructor(starter: Description) {
    this.items = [starter];
    this.store.read((text) => this.#open(text));
    this.#saved = this.#text();
  }

  get item(): Description {
    return this.items[this.current];
  }

  get root(): Description {
    return this.set
      ? { tag: 'puzzle-set', attributes: this.set, items: this.items }
      : this.items[0];
  }

  set root(description: Description) {
    this.set = description.items ? description.attributes : null;
    this.items = description.items ?? [description];
    if (this.items.length === 0) this.items = [{ tag: 'p', attributes: {} }];
    this.current = 0;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  /** Records what has been changed. A run of changes on one `topic`, such as typing, undoes as one. */
  commit(topic?: unknown): void {
    if (this.items.length > 1 || isText(this.item.tag)) this.set ??= {};
    const text = this.#text();
    if (text === this.#saved) return;
    if (topic === undefined || topic !== this.#lastTopic)
      this.#past = [...this.#past, this.#saved].slice(-UNDO_DEPTH);
    this.#lastTopic = topic;
    this.#saved = text;
    this.save();
  }

  undo(): void {
    const text = this.#past.pop();
    if (!text || attempt(() => this.#open(text)) instanceof BoardletsError) return;
    this.#saved = text;
    this.#lastTopic = undefined;
    this.save();
  }

  save(overwrite = false): void {
    this.store.write(() => this.#saved, { overwrite });
  }

  #text(): string {
    const { root, script, current } = this;
    return JSON.stringify({ format: FORMAT, version: VERSION, root, script, current });
  }

  #open(text: string): boolean {
    const { root, script, current } = openSave(text, FORMAT, VERSION);
    if (typeof script !== 'string') throw problem('damaged-save');
    this.root = checkDescription(root);
    this.script = script;
    if (typeof current === 'number' && current in this.items) this.current = current;
    return true;
  }
}
