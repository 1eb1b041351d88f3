import type { Territory } from './territory.js';

/** The most empires that a card game has. With more it is a crowd, and only the leaders are tracked. */
export const TABLE_SEATS = 8;

/** How things stood when a round began. */
export interface RoundStart {
  /** The index of its first move. */
  readonly index: number;
  readonly fingerprint: string;
  /** How many rounds, this one included, have begun with this ownership. */
  readonly occurrence: number;
  /** The totals of the largest empires, by player number. */
  readonly leaders: ReadonlyMap<number, number>;
}

/** The `count` largest of these empires, largest first. */
export function largest(players: readonly number[], totals: Int32Array, count: number): number[] {
  const top: number[] = [];
  for (const player of players) {
    if (top.length === count && totals[player] <= totals[top[count - 1]]) continue;
    top.push(player);
    top.sort((a, b) => totals[b] - totals[a] || a - b).splice(count);
  }
  return top;
}

/** The rounds of a game, undone ones included. */
export class Rounds {
  current = 0;
  readonly starts: RoundStart[] = [];
  #occurrences = new Map<string, number>();

  get now(): RoundStart {
    return this.starts[this.current - 1];
  }

  begin(index: number, territory: Territory, firstPlayer: number): void {
    const { fingerprint, totals, order } = territory;
    const occurrence = (this.#occurrences.get(fingerprint) ?? 0) + 1;
    this.#occurrences.set(fingerprint, occurrence);
    const top = largest(order.from(firstPlayer), totals, TABLE_SEATS);
    const leaders = new Map(top.map((player) => [player, totals[player]]));
    this.starts[this.current++] = { index, fingerprint, occurrence, leaders };
  }

  stepBack(): void {
    const { fingerprint, occurrence } = this.now;
    if (occurrence > 1) this.#occurrences.set(fingerprint, occurrence - 1);
    else this.#occurrences.delete(fingerprint);
    this.current--;
  }

  dropUndone(): void {
    this.starts.length = this.current;
  }
}
