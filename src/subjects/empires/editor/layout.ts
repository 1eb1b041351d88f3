import { decksOf } from '../engine/cards.js';
import { createGame, type EmpiresGame } from '../engine/game.js';
import { formatWords } from '../engine/layout.js';
import { cellName, parseCell } from '../../../core/cells.js';
import { range } from '../../../core/range.js';
import type { Attributes } from '../../../kit/editor/editor.js';

const wordsOf = (rows: string) => rows.split(' ').filter((word) => word !== '/');

/** An Empires table that can be changed cell by cell, and written back as attributes. */
export class EmpiresLayout {
  readonly game: EmpiresGame;
  faces: string[];
  /** As in the `owners` attribute: a player, with `*` on a capital, or a dot. */
  owners: string[];
  columns: number;

  /** Throws if the attributes are wrong. */
  constructor(attributes: Attributes) {
    this.game = createGame({ ...attributes, cards: 'open' });
    this.faces = wordsOf(this.game.layout);
    this.owners = wordsOf(this.game.owners);
    this.columns = this.game.match.deal.columns;
  }

  get rows(): number {
    return this.faces.length / this.columns;
  }

  /** A card takes its owner with it. */
  swap(a: number, b: number): void {
    for (const list of [this.faces, this.owners]) [list[a], list[b]] = [list[b], list[a]];
  }

  /** If the decks have no such card to spare, the one on the table changes places with this one. */
  setFace(cell: number, face: string): void {
    const { cards } = this.game.match.deal;
    if (cards && !this.#spareCards().includes(face))
      this.faces[this.faces.indexOf(face)] = this.faces[cell];
    this.faces[cell] = face;
  }

  crown(cell: number): void {
    const owner = this.owners[cell].replace('*', '');
    if (owner === '.') return;
    this.owners = this.owners.map((word) => (word === `${owner}*` ? owner : word));
    this.owners[cell] = `${owner}*`;
  }

  /** Keeps the top left corner, and fills new cells from the spare cards. False if they run out. */
  resize(columns: number, rows: number): boolean {
    const { cards, decks } = this.game.match.deal;
    if (cards && columns * rows > decksOf(decks).length) return false;
    const sources = range(columns * rows).map((cell) => {
      const [x, y] = [cell % columns, Math.floor(cell / columns)];
      return x < this.columns && y < this.rows ? y * this.columns + x : -1;
    });
    const kept = sources.map((source) => this.faces[source] as string | undefined);
    const spare = this.#spareCards(kept);
    // On a number grid a player is named after a cell, which may now be gone.
    const isNamed = (word: string) =>
      cards || sources.includes(parseCell(word.replace('*', ''), this.columns, this.rows));
    this.owners = sources.map((source) =>
      source >= 0 && this.owners[source] !== '.' && isNamed(this.owners[source])
        ? this.owners[source]
        : '.',
    );
    this.faces = kept.map(
      (face, cell) =>
        face ?? (cards ? spare.splice((cell * 7) % spare.length, 1)[0] : String(cell % 10)),
    );
    this.columns = columns;
    return true;
  }

  /** The attributes with this table in them. The turn order keeps those who still have cards. */
  applyTo(attributes: Attributes): Attributes {
    const { deal } = this.game.match;
    const playing = new Set(
      this.owners.filter((word) => word !== '.').map((word) => word.replace('*', '')),
    );
    const order = [
      ...new Set([...this.game.players.filter((name) => playing.has(name)), ...playing]),
    ];
    const isEveryCellAlone = this.owners.every(
      (word, cell) => word === `${cellName(cell, this.columns)}*`,
    );
    return {
      ...attributes,
      layout: formatWords(this.faces, this.columns),
      owners: isEveryCellAlone ? undefined : formatWords(this.owners, this.columns),
      order: isEveryCellAlone ? undefined : order.join(' '),
      turn: attributes.turn && playing.has(this.game.turn) ? this.game.turn : undefined,
      decks: deal.cards && deal.decks > 1 ? '2' : undefined,
      players: undefined,
      size: undefined,
    };
  }

  #spareCards(used: readonly (string | undefined)[] = this.faces): string[] {
    const spare = decksOf(this.game.match.deal.decks);
    for (const face of used) if (face && spare.includes(face)) spare.splice(spare.indexOf(face), 1);
    return spare;
  }
}
