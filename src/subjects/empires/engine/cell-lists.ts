const NONE = -1;

/** One list of cells for each player, with no cell in two. Adding and removing take constant time. */
export class CellLists {
  #first: Int32Array;
  #next: Int32Array;
  #previous: Int32Array;
  #listOf: Int32Array;

  constructor(playerCount: number, cellCount: number) {
    this.#first = new Int32Array(playerCount).fill(NONE);
    this.#next = new Int32Array(cellCount);
    this.#previous = new Int32Array(cellCount);
    this.#listOf = new Int32Array(cellCount).fill(NONE);
  }

  /** Moves a cell to a player's list, or with -1 out of every list. */
  put(cell: number, player: number): void {
    const old = this.#listOf[cell];
    if (old === player) return;
    if (old !== NONE) {
      const previous = this.#previous[cell];
      const next = this.#next[cell];
      if (previous === NONE) this.#first[old] = next;
      else this.#next[previous] = next;
      if (next !== NONE) this.#previous[next] = previous;
    }
    this.#listOf[cell] = player;
    if (player === NONE) return;
    const first = this.#first[player];
    this.#next[cell] = first;
    this.#previous[cell] = NONE;
    if (first !== NONE) this.#previous[first] = cell;
    this.#first[player] = cell;
  }

  isEmpty(player: number): boolean {
    return this.#first[player] === NONE;
  }

  /** With `after`, walks a list without copying it. Both give -1 at its end. */
  first(player: number): number {
    return this.#first[player];
  }

  after(cell: number): number {
    return this.#next[cell];
  }

  /** In no particular order. */
  cellsOf(player: number): number[] {
    const cells = [];
    for (let cell = this.#first[player]; cell !== NONE; cell = this.#next[cell]) cells.push(cell);
    return cells;
  }
}
