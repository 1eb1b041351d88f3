// Everyone who could play has an id: their place in CARD_PLAYERS, or on a number grid their cell.
// Those who do play are also numbered, in turn order. With 60,000 of them, objects would be too slow.
import { cellAt, cellName, cellNames } from '../../../core/cells.js';
import { within } from '../../../core/errors.js';
import { isGiven, readInteger } from '../../../core/options.js';
import { seededRandom, shuffled } from '../../../core/random.js';
import { latinise, splitWords } from '../../../core/text.js';
import { compareSmall } from '../../strength/engine/strength.js';
import { rankOf, suitFromSign, suitOf, SUITS } from './cards.js';
import type { Deal } from './deal.js';
import { formatWords, parseWords, readEach } from './layout.js';
import type { EmpiresOptions } from './options.js';
import { problem } from './problems.js';

export const CARD_PLAYERS: readonly string[] = [...SUITS, ...SUITS.map((suit) => `${suit}-2`)];

/** The owner of an independent cell, and the capital of an empire that has ended. */
export const NOBODY = -1;

/** Who holds what. */
export interface Holdings {
  /** The player that owns each cell. */
  readonly owners: Int32Array;
  /** Each player's capital. */
  readonly capitals: Int32Array;
}

/** Who plays, and what they start with, by player number. */
export interface Lineup extends Holdings {
  readonly names: readonly string[];
  /** The player number of each id, or NOBODY. */
  readonly numbers: Int32Array;
}

type Ids = readonly number[] | Int32Array;

const nobodies = (count: number) => new Int32Array(count).fill(NOBODY);
const idCount = ({ cards, values }: Deal) => (cards ? CARD_PLAYERS : values).length;
const nameOf = (id: number, deal: Deal) =>
  deal.cards ? CARD_PLAYERS[id] : cellName(id, deal.columns);

/** The id that one tidy word names. It need not be playing. */
export function parsePlayer(text: string, { cards, columns, rows }: Deal): number {
  if (cards) {
    const [, first, second] = /^(.*?)(-?2)?$/.exec(text) ?? [];
    const suit = suitFromSign(first) ?? SUITS.find((name) => name === latinise(first));
    if (suit) return CARD_PLAYERS.indexOf(second ? `${suit}-2` : suit);
  } else {
    const cell = cellAt(text, columns, rows) ?? cellAt(latinise(text), columns, rows);
    if (cell !== null) return cell;
  }
  throw problem('unknown-player', { text });
}

/** The cell that each id starts from, or NOBODY. */
function startingCells({ cards, ruler, values }: Deal): Int32Array {
  if (!cards) return values.map((_, cell) => cell);
  const starts = nobodies(CARD_PLAYERS.length);
  cards.forEach((card, cell) => {
    const suit = rankOf(card) === ruler && suitOf(card);
    if (!suit) return;
    const id = SUITS.indexOf(suit);
    starts[starts[id] === NOBODY ? id : id + SUITS.length] = cell;
  });
  return starts;
}

/** Whether a cell makes a better capital than another: it is stronger, or as strong and earlier. */
export const outranks = (cell: number, other: number, values: Int32Array, base: number): boolean =>
  (compareSmall(values[cell], values[other], base) || other - cell) > 0;

/** By id. A capital that is not marked is the starting cell if that is held, or else the strongest. */
function readOwners(text: unknown, deal: Deal, starts: Int32Array, base: number): Holdings {
  const owners = nobodies(deal.values.length);
  const marked = nobodies(starts.length);
  readEach(parseWords(text, deal), (word, cell) => {
    if (word === '.' || word === '') return;
    const isCapital = word.endsWith('*');
    const id = (owners[cell] = parsePlayer(isCapital ? word.slice(0, -1) : word, deal));
    if (!isCapital) return;
    if (marked[id] !== NOBODY) throw problem('second-capital', { player: nameOf(id, deal) });
    marked[id] = cell;
  });
  const capitals = marked.slice();
  owners.forEach((id, cell) => {
    if (id === NOBODY || marked[id] !== NOBODY) return;
    if (owners[starts[id]] === id) capitals[id] = starts[id];
    else if (capitals[id] === NOBODY || outranks(cell, capitals[id], deal.values, base)) {
      capitals[id] = cell;
    }
  });
  return { owners, capitals };
}

function readOrder(order: unknown, deal: Deal): number[] {
  const isNamed = new Uint8Array(idCount(deal));
  return splitWords(order).map((word) => {
    const id = parsePlayer(word, deal);
    if (isNamed[id]++) throw problem('repeated-player', { player: nameOf(id, deal) });
    return id;
  });
}

/** A count of players takes the suits in their usual order, or cells scattered by the seed. */
function choosePlayers(count: unknown, deal: Deal, starts: Int32Array, seed: string): Ids {
  const all = deal.cards ? starts.map((_, id) => id).filter((id) => starts[id] !== NOBODY) : starts;
  if (!isGiven(count) || all.length === 0) return all;
  const limits = { min: Math.min(2, all.length), max: all.length, fallback: all.length };
  const lineUp = deal.cards ? all : shuffled([...all], seededRandom(`${seed}/players`));
  return lineUp.slice(0, readInteger('players', count, limits));
}

/** By id: these players, each with just their starting cell. */
function atTheStart(ids: Ids, deal: Deal, starts: Int32Array): Holdings {
  const owners = nobodies(deal.values.length);
  for (const id of ids) {
    if (starts[id] === NOBODY) throw problem('unknown-player', { text: nameOf(id, deal) });
    owners[starts[id]] = id;
  }
  return { owners, capitals: starts };
}

/** Numbers the players in this order, which must name all who hold anything. */
function numbered(ids: Ids, held: Holdings, deal: Deal): Lineup {
  const numbers = nobodies(idCount(deal));
  const capitals = new Int32Array(ids.length);
  const everyName = deal.cards ? CARD_PLAYERS : cellNames(deal.columns, deal.rows);
  const names: string[] = [];
  ids.forEach((id, player) => {
    numbers[id] = player;
    capitals[player] = held.capitals[id];
    names.push(everyName[id]);
  });
  const owners = held.owners.map((id) => {
    if (id === NOBODY) return NOBODY;
    if (numbers[id] === NOBODY) throw problem('left-out', { player: everyName[id] });
    return numbers[id];
  });
  return { names: Object.freeze(names), numbers, owners, capitals };
}

/** Who plays and what they hold: in the author's `order`, or else in that of their capitals. */
export function readLineup(
  options: EmpiresOptions,
  deal: Deal,
  seed: string,
  base: number,
): Lineup {
  const starts = startingCells(deal);
  const { owners, order, players } = options;
  const owned = isGiven(owners) && within('owners', () => readOwners(owners, deal, starts, base));
  if (isGiven(order)) {
    return within('order', () => {
      const ids = readOrder(order, deal);
      return numbered(ids, owned || atTheStart(ids, deal, starts), deal);
    });
  }
  const held = owned || atTheStart(choosePlayers(players, deal, starts, seed), deal, starts);
  const ids = held.owners.filter((id, cell) => id !== NOBODY && held.capitals[id] === cell);
  return numbered(ids, held, deal);
}

/** In the notation of the `owners` option. */
export function formatOwners(
  { owners, capitals }: Holdings,
  names: readonly string[],
  columns: number,
): string {
  const words: string[] = [];
  owners.forEach((owner, cell) => {
    words.push(owner === NOBODY ? '.' : names[owner] + (capitals[owner] === cell ? '*' : ''));
  });
  return formatWords(words, columns);
}
