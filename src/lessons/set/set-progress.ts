import { isBlank, type ProgressRecord } from '../../kit/puzzle/progress.js';
import { readSave, writeSave } from './save.js';

/**
 * A reader's progress through a set, filed by each puzzle's content and not by its place. Progress
 * on a puzzle that is no longer in the set is kept, in case it comes back.
 */
export class SetProgress {
  /** The key of the puzzle that the reader is at. */
  at: string | null = null;
  #records = new Map<string, ProgressRecord>();

  /** Throws if the text is damaged or from a newer version. */
  static parse(text: string): SetProgress {
    const progress = new SetProgress();
    ({ at: progress.at, records: progress.#records } = readSave(text));
    return progress;
  }

  recordOf(key: string): ProgressRecord | undefined {
    return this.#records.get(key);
  }

  keep(key: string, record: ProgressRecord): void {
    if (isBlank(record)) this.#records.delete(key);
    else this.#records.set(key, record);
  }

  toString(): string {
    return writeSave({ at: this.at, records: this.#records });
  }
}
