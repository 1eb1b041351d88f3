import type { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import type { EmpiresOptions } from './engine/options.js';

type Setup = Omit<EmpiresOptions, 'turn' | 'seed'>;

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a mixin's base must take any[]
type AbstractClass<Instance> = abstract new (...args: any[]) => Instance;

/** Gives an element the options that set up a game of Empires. */
export function WithEmpiresSetup<Base extends AbstractClass<LitElement>>(
  base: Base,
): Base & AbstractClass<Setup> {
  abstract class EmpiresSetup extends base {
    /** `kings`, `queens` or `empires`. */
    @property() game: Setup['game'];
    /** Rows of cards or numbers. */
    @property() layout: Setup['layout'];
    /** Who owns each cell, for a position in mid-game. */
    @property() owners: Setup['owners'];
    /** Who plays, in turn order. */
    @property() order: Setup['order'];
    /** How many play. */
    @property() players: Setup['players'];
    /** 1 or 2. */
    @property() decks: Setup['decks'];
    /** What a joker is worth: 0 or 50. */
    @property() joker: Setup['joker'];
    /** `open` or `hidden`. */
    @property() cards: Setup['cards'];
    /** What happens when a capital is taken: it `moves`, or the empire `falls`. */
    @property() capital: Setup['capital'];
    /** Whether players may ally. */
    @property() treaties: Setup['treaties'];
    /** Columns by rows of a number grid, such as `30x20`. */
    @property() size: Setup['size'];
    /** The range of a number grid's values, such as `0-9`. */
    @property() values: Setup['values'];
    /** The base in which strength is judged, from 2 to 36. */
    @property() base: Setup['base'];
  }
  return EmpiresSetup;
}

export function setupOf(element: Setup): Setup {
  const { game, layout, owners, order, players, decks, joker } = element;
  const { cards, capital, treaties, size, values, base } = element;
  return {
    game,
    layout,
    owners,
    order,
    players,
    decks,
    joker,
    cards,
    capital,
    treaties,
    size,
    values,
    base,
  };
}
