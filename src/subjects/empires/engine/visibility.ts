import { rankOf } from './cards.js';
import { NOBODY } from './players.js';
import type { Start } from './setup.js';

const ALWAYS = -1;
const NOT_YET = 2 ** 31 - 1;

/** Which cards lie face up. It remembers when each turned, so that undo can turn it back. */
export class Visibility {
  #turnedAt: Int32Array;

  constructor({ deal: { cards, ruler }, rules, lineup }: Start) {
    this.#turnedAt = lineup.owners.map((owner, cell) =>
      !rules.hidden || owner !== NOBODY || (cards && rankOf(cards[cell]) === ruler)
        ? ALWAYS
        : NOT_YET,
    );
  }

  isFaceUp(cell: number): boolean {
    return this.#turnedAt[cell] !== NOT_YET;
  }

  turnUp(cells: readonly number[], index: number): void {
    for (const cell of cells) this.#turnedAt[cell] = Math.min(this.#turnedAt[cell], index);
  }

  turnBack(cells: readonly number[], index: number): void {
    for (const cell of cells) if (this.#turnedAt[cell] === index) this.#turnedAt[cell] = NOT_YET;
  }
}
