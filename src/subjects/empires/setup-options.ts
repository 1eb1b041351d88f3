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
    /**
     * This chooses the game. Giving `size`, `values` or a `layout` of numbers implies `empires`.
     * See docs/empires-rules.md.
     * @default kings
     */
    @option({ values: GAMES, generated: true, featured: true }) game: Setup['game'];
    /**
     * These are the cards or numbers on the table, row by row. See
     * docs/notation.md#empires-layouts.
     * @default Dealt at random
     */
    @option({ generated: true, rows: true }) layout: Setup['layout'];
    /**
     * This says who holds each cell, so that you can begin in the middle of a game. See
     * docs/notation.md#empires-owners.
     * @default Each player holds their starting cell
     */
    @option({ generated: true, rows: true }) owners: Setup['owners'];
    /**
     * These players take part, in this order. It overrides `players`. See
     * docs/notation.md#empires-players.
     * @default The reading order of their starting cells
     */
    @option({ generated: true }) order: Setup['order'];
    /**
     * This many players take part.
     * @default As many as possible
     */
    @option({ generated: true }) players: Setup['players'];
    /**
     * The game uses `1` deck or `2`. More than 4 players or more than 54 cards implies `2`.
     * @default 1
     */
    @option({ values: ['1', '2'] }) decks: Setup['decks'];
    /**
     * A joker is worth this much.
     * @default 0
     */
    @option({ values: ['0', '50'] }) joker: Setup['joker'];
    /**
     * With `open`, all the cards lie face up. With `hidden`, all but the players' starting cards
     * begin face down.
     * @default open
     */
    @option({ values: ['open', 'hidden'], generated: true }) cards: Setup['cards'];
    /**
     * When a capital is taken, either the capital `moves` or its whole empire `falls`.
     * @default moves
     */
    @option({ values: ['moves', 'falls'] }) capital: Setup['capital'];
    /**
     * Players may form alliances.
     * @default `on`, but `off` in the game `empires` and with `by-link`
     */
    @option({ values: ON_OR_OFF }) treaties: Setup['treaties'];
    /**
     * A grid of numbers has this many columns and rows.
     * @default 30x20
     */
    @option({ generated: true }) size: Setup['size'];
    /**
     * The numbers in a grid are drawn from this range.
     * @default 0-9
     */
    @option({ generated: true }) values: Setup['values'];
    /**
     * The strength of a total is judged in this base. See docs/limits.md#any-widget.
     * @default 10
     */
    @option({ featured: true }) base: Setup['base'];
  }
  return EmpiresSetup;
}
