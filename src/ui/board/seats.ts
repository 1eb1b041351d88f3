import { within } from '../../engine/shared/errors.js';
import { isGiven } from '../../engine/shared/options.js';
import { splitWords } from '../../engine/shared/text.js';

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

/** Reads the `computer` option. Without it, the computer plays everyone but `reader`. */
export function readSeats(
  computer: unknown,
  reader: string,
  playerCount: number,
  readPlayer: (name: string) => string,
): Seats {
  if (!isGiven(computer)) return new Seats([reader], true, playerCount);
  return within('computer', () => {
    const names = splitWords(Array.isArray(computer) ? computer.join(' ') : computer);
    const whole = names.join(' ');
    if (whole === 'all' || whole === 'none') return new Seats([], whole === 'all', playerCount);
    return new Seats(names.map(readPlayer), false, playerCount);
  });
}
