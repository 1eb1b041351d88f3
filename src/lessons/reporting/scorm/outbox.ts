import { EXIT, PROGRESS, SCORE, STATUS, type Platform } from './platform.js';

export type Values = Readonly<Record<string, string>>;

/** `partial` means that only details are missing, and `refused` that the grade or progress is. */
export type Delivery = 'whole' | 'partial' | 'refused' | 'uncommitted';

const ESSENTIAL = [STATUS, SCORE, PROGRESS, EXIT];
const BEGUN = ['incomplete', 'failed', 'completed'];

/** Another value that the element accepts, and that does least harm if the platform keeps it. */
function standInFor(name: string, value: string, confirmed = ''): string {
  if (name === PROGRESS) return `${value} `;
  if (name === STATUS) {
    if (BEGUN.includes(confirmed)) return confirmed;
    return value === 'incomplete' ? 'browsed' : 'incomplete';
  }
  if (name.startsWith('cmi.core.score.')) return Math.abs(Number(value) - 0.01).toFixed(2);
  if (name.endsWith('.id')) return `${value}-`;
  if (name.endsWith('.type')) return 'performance';
  if (name.endsWith('.result')) return 'unanticipated';
  return name.endsWith('time') ? '00:00:00' : '';
}

/** What the platform should hold, and how much of that it is known to. */
export class Outbox {
  #platform: Platform;
  #wanted = new Map<string, string>();
  #confirmed = new Map<string, string>();
  /** The elements that were part of a commit that failed. */
  #doubted = new Set<string>();

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  /** Notes values that the platform already has, and that need not be sent. */
  assume(values: Values): void {
    for (const [name, value] of Object.entries(values)) this.#confirmed.set(name, value);
  }

  /** True if any of these is new. */
  put(values: Values): boolean {
    const news = Object.entries(values).filter(([name, value]) => this.#wanted.get(name) !== value);
    for (const [name, value] of news) this.#wanted.set(name, value);
    return news.length > 0;
  }

  send(): Delivery {
    const due = [...this.#wanted].filter(
      ([name, value]) => this.#doubted.has(name) || this.#confirmed.get(name) !== value,
    );
    const isReady = this.#unsettleDoubted();
    const taken = this.#write(due);
    const isCommitted = isReady && this.#platform.commit();
    if (isCommitted) this.#confirm(taken);
    else for (const [name] of due) this.#doubted.add(name);
    if (due.some(([name]) => !taken.has(name) && ESSENTIAL.includes(name))) return 'refused';
    if (!isCommitted) return 'uncommitted';
    return taken.size < due.length ? 'partial' : 'whole';
  }

  #confirm(values: Map<string, string>): void {
    for (const [name, value] of values) {
      this.#confirmed.set(name, value);
      this.#doubted.delete(name);
    }
  }

  /**
   * Moodle sends only what has changed since its last request, even if that request failed. To have
   * a value sent again, another must be committed in between.
   */
  #unsettleDoubted(): boolean {
    if (this.#doubted.size === 0) return true;
    for (const [name, value] of this.#wanted) {
      if (!this.#doubted.has(name)) continue;
      this.#platform.write(name, standInFor(name, value, this.#confirmed.get(name)));
    }
    return this.#platform.commit();
  }

  /** Returns what need not be written again. */
  #write(due: readonly [string, string][]): Map<string, string> {
    const taken = new Map<string, string>();
    const write = ([name, value]: [string, string]) => {
      const outcome = this.#platform.write(name, value);
      const isExcused = outcome === 'unsupported' && !ESSENTIAL.includes(name);
      if (outcome === 'taken' || isExcused) taken.set(name, value);
    };
    due.filter(([name]) => name !== STATUS).forEach(write);
    // A final status may close the attempt, after which its score could never be mended.
    const lacksScore = due.some(([name]) => name === SCORE && !taken.has(name));
    due
      .filter(([name, value]) => name === STATUS && (value === 'incomplete' || !lacksScore))
      .forEach(write);
    return taken;
  }
}
