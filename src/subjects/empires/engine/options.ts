import type { Option } from '../../../core/options.js';

export interface EmpiresOptions {
  game?: Option<'kings' | 'queens' | 'empires'>;
  /** Rows of cards or numbers. Without it, `seed` deals. */
  layout?: Option;
  /** Who owns each cell, for a position in mid-game. */
  owners?: Option;
  /** Who plays, in turn order. */
  order?: Option<readonly string[]>;
  players?: Option<number>;
  turn?: Option;
  decks?: Option<1 | 2>;
  joker?: Option<0 | 50>;
  cards?: Option<'open' | 'hidden'>;
  capital?: Option<'moves' | 'falls'>;
  treaties?: Option<boolean>;
  size?: Option;
  values?: Option;
  base?: Option<number>;
  seed?: Option<number>;
}
