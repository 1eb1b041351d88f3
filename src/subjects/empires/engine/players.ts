import { cellName, parseCell } from '../../../core/cells.js';
import { attempt, within } from '../../../core/errors.js';
import { isGiven, readInteger } from '../../../core/options.js';
import { seededRandom, shuffled } from '../../../core/random.js';
import { latinise, splitWords } from '../../../core/text.js';
import { rankOf, suitFromSign, suitOf, SUITS } from './cards.js';
import type { Deal } from './deal.js';
import { parseWords, readEach } from './layout.js';
import type { EmpiresOptions } from './options.js';
import { problem } from './problems.js';

export const CARD_PLAYERS: readonly string[] = [...SUITS, ...SUITS.map((suit) => `${suit}-2`)];

/** The canonical form of a name, from one tidy word. It need not be playing. */
export function parsePlayer(text: string, deal: Deal): string {
  if (deal.cards) {
    const [, first, second] = /^(.*?)(-?2)?$/.exec(text) ?? [];
    const suit = suitFromSign(first) ?? SUITS.find((name) => name === latinise(first));
    if (suit) return second ? `${suit}-2` : suit;
  } else {
    const cell = attempt(() => parseCell(latinise(text), deal.columns, deal.rows));
    if (typeof cell === 'number') return cellName(cell, deal.columns);
  }
  throw problem('unknown-player', { text });
}

/** The cell that each possible player starts from. */
function startingCells({ cards, ruler, values, columns }: Deal): Map<string, number> {
  const starts = new Map<string, number>();
  values.forEach((_, cell) => {
    const suit = cards && rankOf(cards[cell]) === ruler && suitOf(cards[cell]);
    if (suit) starts.set(starts.has(suit) ? `${suit}-2` : suit, cell);
    else if (!cards) starts.set(cellName(cell, columns), cell);
  });
  return starts;
}

/** What one player starts with. A capital of -1 is left for the rules to choose. */
export interface Holding {
  readonly name: string;
  readonly cells: number[];
  capital: number;
}

function readOwners(text: unknown, deal: Deal, starts: Map<string, number>) {
  const holdings = new Map<string, Holding>();
  readEach(parseWords(text, deal), (word, cell) => {
    if (word === '.') return;
    const name = parsePlayer(word.replace(/\*$/, ''), deal);
    const holding = holdings.get(name) ?? { name, cells: [], capital: -1 };
    holdings.set(name, holding);
    holding.cells.push(cell);
    if (!word.endsWith('*')) return;
    if (holding.capital >= 0) throw problem('second-capital', { player: name });
    holding.capital = cell;
  });
  for (const holding of holdings.values()) {
    const start = starts.get(holding.name) ?? -1;
    if (holding.capital < 0 && holding.cells.includes(start)) holding.capital = start;
  }
  return holdings;
}

function readOrder(order: unknown, deal: Deal): string[] {
  const names = new Set<string>();
  for (const word of splitWords(order)) {
    const player = parsePlayer(word, deal);
    if (names.has(player)) throw problem('repeated-player', { player });
    names.add(player);
  }
  return [...names];
}

/** A count of players takes the suits in their usual order, or cells scattered by the seed. */
function choosePlayers(count: unknown, deal: Deal, starts: Map<string, number>, seed: string) {
  const all = deal.cards ? CARD_PLAYERS.filter((name) => starts.has(name)) : [...starts.keys()];
  if (!isGiven(count) || all.length === 0) return all;
  const limits = { min: Math.min(2, all.length), max: all.length, fallback: all.length };
  const lineUp = deal.cards ? all : shuffled(all, seededRandom(`${seed}/players`));
  return lineUp.slice(0, readInteger('players', count, limits));
}

/** Who plays and what they hold, in the author's `order` if there is one. */
export function readHoldings(options: EmpiresOptions, deal: Deal, seed: string): Holding[] {
  const starts = startingCells(deal);
  const { owners, order } = options;
  const owned = isGiven(owners) ? within('owners', () => readOwners(owners, deal, starts)) : null;
  const holdingOf = (name: string): Holding => {
    if (owned) return owned.get(name) ?? { name, cells: [], capital: -1 };
    const start = starts.get(name);
    if (start === undefined) throw problem('unknown-player', { text: name });
    return { name, cells: [start], capital: start };
  };
  if (!isGiven(order)) {
    return [...(owned?.keys() ?? choosePlayers(options.players, deal, starts, seed))].map(
      holdingOf,
    );
  }
  return within('order', () => {
    const names = readOrder(order, deal);
    const listed = new Set(names);
    const player = [...(owned?.keys() ?? [])].find((name) => !listed.has(name));
    if (player) throw problem('left-out', { player });
    return names.map(holdingOf);
  });
}
