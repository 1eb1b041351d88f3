import { within } from '../../../core/errors.js';
import type { Setup } from '../../../core/game.js';
import { isGiven, readSeed, readSwitch, readWord, seedToKeep } from '../../../core/options.js';
import { readBase } from '../../strength/engine/strength.js';
import { readDeal, type Deal } from './deal.js';
import { formatWords } from './layout.js';
import type { EmpiresOptions } from './options.js';
import { formatOwners, NOBODY, readLineup, type Lineup } from './players.js';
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
  readonly lineup: Lineup;
}

/**
 * The options in canonical form, but for `turn`. A dealt table is described by its seed alone,
 * which keeps the save of a large grid small.
 */
export function canonical(options: EmpiresOptions, start: Start): Setup {
  const { deal, rules, lineup } = start;
  const { names } = lineup;
  const { game, cards, values, columns, rows, decks, joker, range } = deal;
  const everyCellPlays = !cards && names.length === values.length && !isGiven(options.order);
  return {
    game,
    ...(cards ? { decks, joker } : { size: `${columns}x${rows}`, values: range.join('-') }),
    ...(isGiven(options.layout) && { layout: formatWords(cards ?? values, columns) }),
    ...(isGiven(options.owners) && { owners: formatOwners(lineup, names, columns) }),
    ...(!everyCellPlays && { order: names.join(' ') }),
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
  const lineup = readLineup(options, deal, seed, rules.base);
  within(isGiven(options.owners) ? 'owners' : 'layout', () => {
    if (lineup.capitals.every((capital) => capital === NOBODY)) throw problem('no-players');
  });
  return { deal, rules, lineup };
}
