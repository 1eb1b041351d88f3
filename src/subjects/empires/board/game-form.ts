import { livelySeed } from '../engine/fresh-seed.js';
import { createGame, type EmpiresGame } from '../engine/game.js';
import type { EmpiresOptions } from '../engine/options.js';
import { CARD_PLAYERS } from '../engine/players.js';

/** A game, and who plays it. */
export interface NewGame {
  game: EmpiresGame;
  level: string;
  /** Who the people are; on a number grid it may be how many are yet to pick a cell. */
  people: readonly string[] | number | typeof ALL;
}

/** Which of the turn order and the first player the author set, and did not leave to the deal. */
export interface Authored {
  readonly order: boolean;
  readonly turn: boolean;
}

/** On a number grid: every cell plays, or every player is a person. */
export const ALL = 'all';

export type Field =
  | 'game'
  | 'cards'
  | 'capital'
  | 'treaties'
  | 'base'
  | 'level'
  // With cards.
  | 'players'
  | 'decks'
  | 'joker'
  // On a number grid.
  | 'size'
  | 'values'
  | 'empires'
  | 'seats';

/** The fields that decide who can play, and those that decide what lies on the table. */
const SEATING = { cards: ['players', 'decks'], grid: ['empires', 'size'] } as const;
const DEALING = { cards: ['game'], grid: ['values'] } as const;

/** What the new-game panel holds. Whatever the reader leaves alone stays as in the game in hand. */
export class GameForm {
  readonly fields: Record<Field, string>;
  readonly opened: Readonly<Record<Field, string>>;
  /** The suits that people play. */
  people: Set<string>;
  #inHand: NewGame;
  #authored: Authored;

  constructor(inHand: NewGame, authored: Authored) {
    const { game, level, people } = inHand;
    const { cards, values } = game.match.deal;
    const count = game.players.length;
    const seats = people === ALL ? count : typeof people === 'number' ? people : people.length;
    const setup = { decks: 1, joker: 0, size: '12x8', values: '0-9', ...game.setup };
    const shown = (name: string) => String(setup[name as keyof typeof setup]);
    this.opened = {
      game: shown('game'),
      cards: shown('cards'),
      capital: shown('capital'),
      treaties: shown('treaties'),
      base: shown('base'),
      level,
      players: String(cards ? Math.max(2, count) : 4),
      decks: shown('decks'),
      joker: shown('joker'),
      size: shown('size'),
      values: shown('values'),
      empires: cards || count === values.length ? ALL : String(count),
      seats: !cards && seats === count && count > 1 ? ALL : String(seats),
    };
    this.fields = { ...this.opened };
    this.#inHand = inHand;
    this.#authored = authored;
    const named = people === ALL ? game.players : people;
    this.people = new Set(
      cards && typeof named !== 'number' ? named : CARD_PLAYERS.slice(0, seats),
    );
    this.#reseat();
  }

  get isGrid(): boolean {
    return this.fields.game === 'empires';
  }

  /** The suits that will play. */
  get suits(): string[] {
    const { players } = this.#inHand.game;
    const count = Number(this.fields.players);
    return !this.isGrid && this.#isKept(SEATING) && players.length === count
      ? CARD_PLAYERS.filter((name) => players.includes(name))
      : CARD_PLAYERS.slice(0, count);
  }

  /** False once the fields ask for another table. */
  get canRepeatDeal(): boolean {
    return this.#isKept(SEATING) && this.#isKept(DEALING);
  }

  set(name: Field, value: string): void {
    const { fields, isGrid: wasGrid } = this;
    fields[name] = value;
    if (this.isGrid !== wasGrid) {
      fields.treaties = this.#isSameKind ? this.opened.treaties : String(!this.isGrid);
    }
    if (Number(fields.players) > 4) fields.decks = '2';
    this.#reseat();
  }

  /** The table in hand, from its start. Throws if a field is wrong. */
  sameDeal(): NewGame {
    const { seed, layout, owners, order, turn } = this.#inHand.game.setup as EmpiresOptions;
    return this.#seated({ ...this.#options(), seed, layout, owners, order, turn });
  }

  /** A new table. Throws if a field is wrong. */
  newDeal(): NewGame {
    const options = { ...this.#options(), ...this.#keptOrder() };
    return this.#seated({ ...options, seed: livelySeed(options) });
  }

  get #isSameKind(): boolean {
    return this.isGrid === (this.opened.game === 'empires');
  }

  #isKept(names: typeof SEATING | typeof DEALING): boolean {
    const { fields, opened, isGrid } = this;
    const relevant: readonly Field[] = names[isGrid ? 'grid' : 'cards'];
    return this.#isSameKind && relevant.every((name) => fields[name] === opened[name]);
  }

  /** Moves people whose suits will not play to suits that will, so that they keep a seat. */
  #reseat(): void {
    const { suits, people } = this;
    const kept = suits.filter((name) => people.has(name));
    const free = suits.filter((name) => !people.has(name));
    this.people = new Set([...kept, ...free].slice(0, people.size));
  }

  #options(): EmpiresOptions {
    const { game, cards, capital, treaties, base, ...own } = this.fields;
    const { players, decks, joker, size, values, empires } = own;
    const table = this.isGrid
      ? { size, values, players: empires === ALL ? undefined : empires }
      : { players, decks, joker };
    return { game, cards, capital, treaties, base, ...table };
  }

  /** The author's players and first turn, for as long as a new deal can seat them. */
  #keptOrder(): EmpiresOptions {
    const { players, setup } = this.#inHand.game;
    const { isGrid, fields } = this;
    if (!this.#isKept(SEATING) || (!isGrid && players.length !== Number(fields.players))) return {};
    const usual = CARD_PLAYERS.slice(0, players.length);
    const isOrdered =
      this.#authored.order || (!isGrid && players.some((name) => !usual.includes(name)));
    const hasSameNames = isOrdered || !isGrid || fields.empires === ALL;
    return {
      order: isOrdered ? players : undefined,
      turn: hasSameNames && this.#authored.turn ? String(setup.turn) : undefined,
    };
  }

  #seated(options: EmpiresOptions): NewGame {
    const game = createGame(options);
    return {
      game,
      level: this.fields.level,
      people: this.#peopleFor(game, Boolean(options.order)),
    };
  }

  #peopleFor({ players }: EmpiresGame, isOrdered: boolean): NewGame['people'] {
    const { people } = this.#inHand;
    const { seats } = this.fields;
    if (!this.isGrid) {
      // A lone player is shown as two, which is the fewest that a new deal can have.
      return players.length > 1 ? players.filter((name) => this.people.has(name)) : people;
    }
    if (seats === ALL || Number(seats) >= players.length) return ALL;
    return isOrdered && seats === this.opened.seats ? people : Number(seats);
  }
}
