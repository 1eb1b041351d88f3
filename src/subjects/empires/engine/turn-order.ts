/** The ring of surviving players. Those who leave must come back in the reverse order. */
export class TurnOrder {
  count: number;
  #next: Int32Array;
  #previous: Int32Array;

  constructor(playerCount: number) {
    this.count = playerCount;
    this.#next = new Int32Array(playerCount).map((_, player) => (player + 1) % playerCount);
    this.#previous = this.#next.map((_, player) => (player + playerCount - 1) % playerCount);
  }

  after(player: number): number {
    return this.#next[player];
  }

  /** Every survivor, starting from one of them. */
  from(first: number): number[] {
    const players = [first];
    for (let player = this.#next[first]; player !== first; player = this.#next[player]) {
      players.push(player);
    }
    return players;
  }

  remove(player: number): void {
    this.#next[this.#previous[player]] = this.#next[player];
    this.#previous[this.#next[player]] = this.#previous[player];
    this.count--;
  }

  restore(player: number): void {
    this.#next[this.#previous[player]] = player;
    this.#previous[this.#next[player]] = player;
    this.count++;
  }
}
