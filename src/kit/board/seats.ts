import { within } from '../../core/errors.js';
import { isGiven, listText } from '../../core/options.js';
import { problem } from '../../core/problems.js';
import { splitWords } from '../../core/text.js';

/** Who is played by the computer. It lists the smaller side, since a grid can have 60,000 players. */
export class Seats {
  #listed: ReadonlySet<string>;
  #listsPeople: boolean;
  readonly hasPeople: boolean;
  readonly hasComputers: boolean;

  constructor(listed: readonly string[], listsPeople: boolean, playerCount: number) {
    this.#listed = new Set(listed);
    this.#listsPeople = listsPeople;
    const people = listsPeople ? this.#listed.size : playerCount - this.#listed.size;
    this.hasPeople = people > 0;
    this.hasComputers = people < playerCount;
  }

  isComputer(player: string): boolean {
    return this.#listed.has(player) !== this.#listsPeople;
  }
}

/** Reads the `computer` or the `people` option. With neither, `reader` is the only person. */
export function readSeats(
  { computer, people }: { computer?: unknown; people?: unknown },
  reader: string,
  playerCount: number,
  readPlayer: (name: string) => string,
): Seats {
  const listsPeople = isGiven(people);
  const list = listsPeople ? people : computer;
  if (!isGiven(list)) return new Seats([reader], true, playerCount);
  return within(listsPeople ? 'people' : 'computer', () => {
    if (listsPeople && isGiven(computer)) throw problem('conflict', { other: 'computer' });
    const names = splitWords(Array.isArray(list) ? listText(list) : list);
    const whole = names.join(' ');
    if (whole === 'all') return new Seats([], !listsPeople, playerCount);
    return new Seats(whole === 'none' ? [] : names.map(readPlayer), listsPeople, playerCount);
  });
}
