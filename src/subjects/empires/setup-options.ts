import type { LitElement } from 'lit';
import { ON_OR_OFF, option } from '../../kit/options.js';
import { GAMES } from './engine/deal.js';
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
    @option({ values: GAMES, generated: true, featured: true }) game: Setup['game'];
    /** Rows of cards or numbers. */
    @option({ generated: true, rows: true }) layout: Setup['layout'];
    /** Who owns each cell, for a position in mid-game. */
    @option({ generated: true, rows: true }) owners: Setup['owners'];
    /** Who plays, in turn order. */
    @option({ generated: true }) order: Setup['order'];
    /** How many play. */
    @option({ generated: true }) players: Setup['players'];
    /** 1 or 2. */
    @option({ values: ['1', '2'] }) decks: Setup['decks'];
    /** What a joker is worth: 0 or 50. */
    @option({ values: ['0', '50'] }) joker: Setup['joker'];
    /** `open` or `hidden`. */
    @option({ values: ['open', 'hidden'], generated: true }) cards: Setup['cards'];
    /** What happens when a capital is taken: it `moves`, or the empire `falls`. */
    @option({ values: ['moves', 'falls'] }) capital: Setup['capital'];
    /** Whether players may ally. */
    @option({ values: ON_OR_OFF }) treaties: Setup['treaties'];
    /** Columns by rows of a number grid, such as `30x20`. */
    @option({ generated: true }) size: Setup['size'];
    /** The range of a number grid's values, such as `0-9`. */
    @option({ generated: true }) values: Setup['values'];
    /** The base in which strength is judged, from 2 to 36. */
    @option({ featured: true }) base: Setup['base'];
  }
  return EmpiresSetup;
}
