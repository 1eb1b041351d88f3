import { IntList } from './int-list.js';
import type { Treaty } from './treaties.js';

/** What a move changes besides the territory, as it was before the move. */
export interface Counters {
  player: number;
  /** Passes in succession. */
  passes: number;
  /** The last round in which an empire passed its own highest total. */
  lastProgress: number;
  /** The highest total so far of the player to move. */
  peak: number;
}

export interface Entry extends Counters {
  /** Its stretch of the journal, which begins with the cells taken. */
  start: number;
  end: number;
  taken: number;
  /** A pass with nothing to take. */
  forced: boolean;
}

const FIELDS = 6;
const FORCED = -1;
/** 24 MB of integers. Past that, the older half of the history is forgotten. */
const MOST_INTEGERS = 6_000_000;

/** The moves of a game, packed tightly enough for millions of captures. */
export class MoveRecord {
  readonly journal = new IntList();
  /** The treaties that were signed, by move index, oldest first. */
  readonly treaties = new Map<number, Treaty>();
  /** The first move that is still remembered. */
  earliest = 0;
  #entries = new IntList();

  get length(): number {
    return this.earliest + this.#entries.length / FIELDS;
  }

  /** About how many words the record has as text. */
  get size(): number {
    return this.length + this.journal.length / 2;
  }

  at(index: number): Entry {
    const { items, length } = this.#entries;
    const at = (index - this.earliest) * FIELDS;
    return {
      start: items[at],
      end: at + FIELDS < length ? items[at + FIELDS] : this.journal.length,
      taken: Math.max(0, items[at + 1]),
      forced: items[at + 1] === FORCED,
      player: items[at + 2],
      passes: items[at + 3],
      lastProgress: items[at + 4],
      peak: items[at + 5],
    };
  }

  /** The cells taken by a move, each with its owner before. */
  captures(index: number): { cell: number; from: number }[] {
    const { start, taken } = this.at(index);
    const { items } = this.journal;
    const captures = [];
    for (let at = start; at < start + 2 * taken; at += 2) {
      captures.push({ cell: items[at], from: items[at + 1] });
    }
    return captures;
  }

  /** Opens the entry for move `index`, in place of any undone moves. The journal is filled next. */
  begin(index: number, before: Counters, taken: number, forced: boolean): void {
    if (index < this.length) this.#dropFrom(index);
    if (this.#entries.length + this.journal.length > MOST_INTEGERS) this.#forgetOlderHalf();
    const { player, passes, lastProgress, peak } = before;
    const fields = [
      this.journal.length,
      forced ? FORCED : taken,
      player,
      passes,
      lastProgress,
      peak,
    ];
    for (const field of fields) this.#entries.push(field);
  }

  #dropFrom(index: number): void {
    this.journal.length = this.at(index).start;
    this.#entries.length = (index - this.earliest) * FIELDS;
    for (const signed of this.treaties.keys()) if (signed >= index) this.treaties.delete(signed);
  }

  #forgetOlderHalf(): void {
    const entries = this.#entries;
    let kept = 0;
    while (kept + entries.items[kept] < MOST_INTEGERS / 2 && kept + FIELDS < entries.length) {
      kept += FIELDS;
    }
    const shift = entries.items[kept];
    entries.dropFirst(kept);
    this.journal.dropFirst(shift);
    for (let at = 0; at < entries.length; at += FIELDS) entries.items[at] -= shift;
    this.earliest += kept / FIELDS;
  }
}
