import { within } from '../../../core/errors.js';
import type { Setup } from '../../../core/game.js';
import { isGiven, readSeed, readSwitch, readWord, seedToKeep } from '../../../core/options.js';
import { compareSmall, readBase } from '../../strength/engine/strength.js';
import { readDeal, type Deal } from './deal.js';
import { formatWords } from './layout.js';
import type { EmpiresOptions } from './options.js';
import { readHoldings, type Holding } from './players.js';
import { problem } from './problems.js';

export interface Rules {
  readonly base: number;
  readonly hidden: boolean;
  readonly capitalFalls: boolean;
  readonly treaties: boolean;
}

export interface Start {
  readonly deal: Deal;
  readonly rules: Rules;
  /** In turn order. */
  readonly holdings: readonly Holding[];
  /** The options in canonical form, but for `turn`. */
  readonly setup: Setup;
}

/** Where an empire's capital goes: to its strongest card, the first in reading order. */
export function strongestCell(cells: readonly number[], values: Int32Array, base: number): number {
  let best = cells.at(0) ?? -1;
  for (const cell of cells) {
    if ((compareSmall(values[cell], values[best], base) || best - cell) > 0) best = cell;
  }
  return best;
}

function formatOwners(holdings: readonly Holding[], { values, columns }: Deal): string {
  const words = Array<string>(values.length).fill('.');
  for (const { name, cells, capital } of holdings) {
    for (const cell of cells) words[cell] = cell === capital ? `${name}*` : name;
  }
  return formatWords(words, columns);
}

/** A dealt table is described by its seed alone, which keeps the save of a large grid small. */
function canonical(options: EmpiresOptions, start: Omit<Start, 'setup'>): Setup {
  const { deal, rules, holdings } = start;
  const { game, cards, values, columns, rows, decks, joker, range } = deal;
  const everyCellPlays = !cards && holdings.length === values.length && !isGiven(options.order);
  return {
    game,
    ...(cards ? { decks, joker } : { size: `${columns}x${rows}`, values: range.join('-') }),
    ...(isGiven(options.layout) && { layout: formatWords(cards ?? [...values], columns) }),
    ...(isGiven(options.owners) && { owners: formatOwners(holdings, deal) }),
    ...(!everyCellPlays && { order: holdings.map(({ name }) => name).join(' ') }),
    cards: rules.hidden ? 'hidden' : 'open',
    capital: rules.capitalFalls ? 'falls' : 'moves',
    treaties: rules.treaties,
    base: rules.base,
    seed: seedToKeep(options.seed),
  };
}

export function readStart(options: EmpiresOptions): Start {
  const seed = readSeed(options.seed);
  const deal = readDeal(options, seed);
  const rules = {
    base: readBase(options.base),
    hidden: readWord('cards', options.cards, ['open', 'hidden']) === 'hidden',
    capitalFalls: readWord('capital', options.capital, ['moves', 'falls']) === 'falls',
    treaties: readSwitch('treaties', options.treaties, deal.game !== 'empires'),
  };
  const holdings = readHoldings(options, deal, seed);
  for (const holding of holdings) {
    if (holding.capital < 0)
      holding.capital = strongestCell(holding.cells, deal.values, rules.base);
  }
  within(isGiven(options.owners) ? 'owners' : 'layout', () => {
    if (holdings.every(({ capital }) => capital < 0)) throw problem('no-players');
  });
  if (!isGiven(options.order)) holdings.sort((a, b) => a.capital - b.capital);
  return { deal, rules, holdings, setup: canonical(options, { deal, rules, holdings }) };
}
