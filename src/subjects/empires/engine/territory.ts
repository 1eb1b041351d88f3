import { compareSmall } from '../../strength/engine/strength.js';
import { CellLists } from './cell-lists.js';
import { IntList } from './int-list.js';
import type { Size } from './layout.js';
import { NOBODY, outranks } from './players.js';
import type { Start } from './setup.js';
import { TurnOrder } from './turn-order.js';

export { NOBODY };

/** Four entries for each cell. Off the edge of the table, a cell is its own neighbour. */
function neighbourTable({ columns, rows }: Size): Int32Array {
  const table = new Int32Array(columns * rows * 4);
  for (let cell = 0; cell < columns * rows; cell++) {
    table[cell * 4] = cell >= columns ? cell - columns : cell;
    table[cell * 4 + 1] = cell % columns > 0 ? cell - 1 : cell;
    table[cell * 4 + 2] = cell % columns < columns - 1 ? cell + 1 : cell;
    table[cell * 4 + 3] = cell < columns * (rows - 1) ? cell + columns : cell;
  }
  return table;
}

/** On a short list, insertion is several times quicker than the built-in sort. */
function sortCells(cells: number[]): number[] {
  if (cells.length > 40) return cells.sort((a, b) => a - b);
  for (let next = 1; next < cells.length; next++) {
    const cell = cells[next];
    let at = next;
    for (; at > 0 && cells[at - 1] > cell; at--) cells[at] = cells[at - 1];
    cells[at] = cell;
  }
  return cells;
}

function scramble(n: number): number {
  n = Math.imul(n ^ (n >>> 16), 0x85ebca6b);
  n = Math.imul(n ^ (n >>> 13), 0xc2b2ae35);
  return n ^ (n >>> 16);
}

/**
 * Who owns what, and the rule of capture. Players are numbered in turn order.
 * Each empire keeps a list of its edge cells, so that a turn never scans the table.
 *
 * Changes go into a journal as pairs: a cell and its old owner, or `~player` and the old capital.
 */
export class Territory {
  readonly base: number;
  readonly owners: Int32Array;
  readonly totals: Int32Array;
  readonly capitals: Int32Array;
  readonly order: TurnOrder;
  /** See `neighbourTable`. */
  readonly neighbours: Int32Array;
  #values: Int32Array;
  #capitalFalls: boolean;
  #cells: CellLists;
  #edges: CellLists;
  #seen: Uint8Array;
  #hashLow = 0;
  #hashHigh = 0;

  constructor({ deal, rules, lineup }: Start) {
    const playerCount = lineup.names.length;
    const cellCount = deal.values.length;
    this.base = rules.base;
    this.owners = lineup.owners.slice();
    this.totals = new Int32Array(playerCount);
    this.capitals = lineup.capitals.slice();
    this.order = new TurnOrder(playerCount);
    this.#values = deal.values;
    this.#capitalFalls = rules.capitalFalls;
    this.neighbours = neighbourTable(deal);
    this.#cells = new CellLists(playerCount, cellCount);
    this.#edges = new CellLists(playerCount, cellCount);
    this.#seen = new Uint8Array(cellCount);
    this.owners.forEach((player, cell) => {
      if (player === NOBODY) return;
      this.#account(cell, player, 1);
      this.#cells.put(cell, player);
      this.#markEdge(cell);
    });
    this.capitals.forEach((capital, player) => {
      if (capital === NOBODY) this.order.remove(player);
    });
  }

  get values(): Int32Array {
    return this.#values;
  }

  /** A 64-bit digest of who owns each cell. */
  get fingerprint(): string {
    return `${this.#hashLow} ${this.#hashHigh}`;
  }

  isAlive(player: number): boolean {
    return this.capitals[player] !== NOBODY;
  }

  /** The cells outside an empire that share a side with it, in reading order. */
  border(player: number): number[] {
    const border = [];
    for (let edge = this.#edges.first(player); edge >= 0; edge = this.#edges.after(edge)) {
      for (let side = edge * 4; side < edge * 4 + 4; side++) {
        const cell = this.neighbours[side];
        if (this.owners[cell] === player || this.#seen[cell]) continue;
        this.#seen[cell] = 1;
        border.push(cell);
      }
    }
    for (const cell of border) this.#seen[cell] = 0;
    return sortCells(border);
  }

  touches(player: number, cell: number): boolean {
    for (let side = cell * 4; side < cell * 4 + 4; side++) {
      if (this.owners[this.neighbours[side]] === player) return true;
    }
    return false;
  }

  rivals(player: number): number[] {
    const owners = new Set(this.border(player).map((cell) => this.owners[cell]));
    owners.delete(NOBODY);
    return [...owners].sort((a, b) => a - b);
  }

  /** An independent card stands on its own value, and an owned one on its owner's total. */
  defence(cell: number): number {
    const owner = this.owners[cell];
    return owner === NOBODY ? this.#values[cell] : this.totals[owner];
  }

  overpowers(player: number, cell: number): boolean {
    return compareSmall(this.totals[player], this.defence(cell), this.base) > 0;
  }

  takeable(player: number): number[] {
    return this.border(player).filter((cell) => this.overpowers(player, cell));
  }

  /** Whether anything is takeable, without listing it. */
  canTake(player: number): boolean {
    for (let edge = this.#edges.first(player); edge >= 0; edge = this.#edges.after(edge)) {
      for (let side = edge * 4; side < edge * 4 + 4; side++) {
        // A player is never stronger than their own cells.
        if (this.overpowers(player, this.neighbours[side])) return true;
      }
    }
    return false;
  }

  /** Takes cells that are known to be takeable. They are the first that the journal gains. */
  capture(player: number, cells: readonly number[], journal: IntList): void {
    const beheaded = [];
    for (const cell of cells) {
      const victim = this.owners[cell];
      if (victim !== NOBODY && this.capitals[victim] === cell) beheaded.push(victim);
      this.#transfer(cell, player, journal);
    }
    for (const victim of beheaded) {
      const left = this.#cells.cellsOf(victim);
      journal.push(~victim);
      journal.push(this.capitals[victim]);
      if (this.#capitalFalls) for (const cell of left) this.#transfer(cell, NOBODY, journal);
      const ended = this.#cells.isEmpty(victim);
      this.capitals[victim] = ended
        ? NOBODY
        : left.reduce((best, cell) =>
            outranks(cell, best, this.#values, this.base) ? cell : best,
          );
      if (ended) this.order.remove(victim);
    }
  }

  /** Takes back the changes in a stretch of a journal. */
  revert({ items }: IntList, start: number, end: number): void {
    for (let at = end - 2; at >= start; at -= 2) {
      const subject = items[at];
      if (subject >= 0) {
        this.#setOwner(subject, items[at + 1]);
      } else {
        if (!this.isAlive(~subject)) this.order.restore(~subject);
        this.capitals[~subject] = items[at + 1];
      }
    }
  }

  /** Runs `look` as if the player had taken these cells. */
  after<T>(player: number, cells: readonly number[], look: () => T): T {
    const journal = new IntList();
    this.capture(player, cells, journal);
    const seen = look();
    this.revert(journal, 0, journal.length);
    return seen;
  }

  /** Runs `explore` as if the independent cells had other values. It must leave no change behind. */
  supposing<T>(values: Int32Array, explore: () => T): T {
    const real = this.#values;
    this.#values = values;
    try {
      return explore();
    } finally {
      this.#values = real;
    }
  }

  #transfer(cell: number, player: number, journal: IntList): void {
    journal.push(cell);
    journal.push(this.owners[cell]);
    this.#setOwner(cell, player);
  }

  #setOwner(cell: number, player: number): void {
    const old = this.owners[cell];
    if (old !== NOBODY) this.#account(cell, old, -1);
    if (player !== NOBODY) this.#account(cell, player, 1);
    this.owners[cell] = player;
    this.#cells.put(cell, player);
    this.#markEdge(cell);
    for (let side = cell * 4; side < cell * 4 + 4; side++) this.#markEdge(this.neighbours[side]);
  }

  #account(cell: number, player: number, sign: number): void {
    this.totals[player] += sign * this.#values[cell];
    const pair = (cell << 16) | player;
    this.#hashLow = (this.#hashLow + sign * scramble(pair + 1)) | 0;
    this.#hashHigh =
      (this.#hashHigh + sign * scramble(Math.imul(pair, 0x9e3779b1) ^ 0x5bd1e995)) | 0;
  }

  #markEdge(cell: number): void {
    const owner = this.owners[cell];
    let isEdge = false;
    for (let side = cell * 4; side < cell * 4 + 4 && !isEdge; side++) {
      isEdge = this.owners[this.neighbours[side]] !== owner;
    }
    this.#edges.put(cell, isEdge ? owner : NOBODY);
  }
}
