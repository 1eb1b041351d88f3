import { problem } from '../../core/problems.js';
import { openSave } from '../../core/save.js';
import { Scorecard, type Progress, type Tracked } from '../../kit/puzzle/scorecard.js';

const FORMAT = 'boardlets/set';
const VERSION = 1;

/** One puzzle of a set. Its key is null until its element has been defined. */
export interface Entry {
  readonly element: Element & Partial<Tracked>;
  readonly key: string | null;
  readonly card: Scorecard;
}

function isProgress(value: unknown): value is Progress {
  if (!Array.isArray(value)) return false;
  const [attempts, hints, solved, ...mistakes] = value as unknown[];
  const isCount = (count: unknown, least: number) =>
    Number.isInteger(count) && (count as number) >= least;
  return (
    typeof solved === 'boolean' &&
    isCount(attempts, Number(solved)) &&
    isCount(hints, 0) &&
    mistakes.every((mistake) => typeof mistake === 'string')
  );
}

/**
 * A reader's progress, filed by each puzzle's content and not by its place. Progress on a puzzle
 * that is no longer in the set is kept, in case it comes back.
 */
export class Ledger {
  /** The key of the puzzle that the reader is at. */
  at: string | null = null;
  #records = new Map<string, Progress>();
  /** The key under which each element was last given its progress. */
  #restored = new WeakMap<Element, string>();

  static parse(text: string): Ledger {
    const { at, puzzles } = openSave(text, FORMAT, VERSION);
    if (typeof puzzles !== 'object' || !puzzles) throw problem('damaged-save');
    const ledger = new Ledger();
    for (const [key, progress] of Object.entries(puzzles)) {
      if (!isProgress(progress)) throw problem('damaged-save');
      ledger.#records.set(key, progress);
    }
    ledger.at = typeof at === 'string' ? at : null;
    return ledger;
  }

  toString(): string {
    return JSON.stringify({
      format: FORMAT,
      version: VERSION,
      at: this.at,
      puzzles: Object.fromEntries(this.#records),
    });
  }

  /** Hands each newly seen puzzle its progress, and notes that of the rest. Broken ones are left out. */
  sync(elements: readonly Entry['element'][], { overwrite = false } = {}): Entry[] {
    const twins = new Map<string, number>();
    return elements.flatMap((element): Entry[] => {
      const { progress } = element;
      if (!progress)
        return progress === null ? [] : [{ element, key: null, card: new Scorecard() }];
      const twin = twins.get(progress.key) ?? 0;
      twins.set(progress.key, twin + 1);
      const key = twin > 0 ? `${progress.key}-${twin}` : progress.key;
      const record = this.#records.get(key);
      if (overwrite || (record && this.#restored.get(element) !== key)) element.restore?.(record);
      this.#restored.set(element, key);
      const card = element.progress?.card ?? progress.card;
      if (card.attempts + card.hints > 0) this.#records.set(key, card.progress);
      else this.#records.delete(key);
      return [{ element, key, card }];
    });
  }
}
